import { absolutePath, HOME, isInside, PROJECT, shortPath, textAt, type Files } from '../log/files.ts';

const MAX_IMPORT_DEPTH = 4;

const OF_PROJECT = [`${PROJECT}/CLAUDE.md`, `${PROJECT}/.claude/CLAUDE.md`];

const AT_LAUNCH = [
  '/etc/claude-code/CLAUDE.md',
  `${HOME}/.claude/CLAUDE.md`,
  ...OF_PROJECT,
  `${PROJECT}/CLAUDE.local.md`,
];

/** The instruction files that belong in the context by now. A subfolder's joins once a file in it has been read. */
export function memoryFiles(files: Files, readFiles: ReadonlySet<string>): { label: string; text: string }[] {
  const fallback = OF_PROJECT.some((path) => files.has(path)) ? [] : [`${PROJECT}/AGENTS.md`];
  const nested = [...files.keys()]
    .filter((path) => path.endsWith('/CLAUDE.md') && isInside(PROJECT, path))
    .filter((path) => [...readFiles].some((read) => isInside(absolutePath('..', path), read)))
    .sort();
  return [...new Set([...AT_LAUNCH, ...fallback, ...nested])]
    .map((path) => ({ label: shortPath(path), text: withImports(files, path, new Set(), 0) }))
    .filter(({ text }) => text !== '');
}

/** A file followed by the files that it names as `@path`, outside code. Each is included once. */
function withImports(files: Files, path: string, included: Set<string>, depth: number): string {
  included.add(path);
  const text = (textBehind(files, path) ?? '').replace(/\r\n?/g, '\n').trim();
  const parts = [text];
  const prose = depth < MAX_IMPORT_DEPTH ? text.replace(/```[^]*?```|`[^`\n]*`/g, '') : '';
  for (const [, name = ''] of prose.matchAll(/(?:^|\s)@(\S*[^\s.,;:!?)。，])/g)) {
    const target = absolutePath(name, absolutePath('..', path));
    if (included.has(target) || textBehind(files, target) === undefined) continue;
    parts.push(`From ${shortPath(target)}:\n\n${withImports(files, target, included, depth + 1)}`);
  }
  return parts.join('\n\n');
}

/** CLAUDE.md is often a link to AGENTS.md. */
function textBehind(files: Files, path: string): string | undefined {
  const entry = files.get(path);
  return textAt(files, entry?.kind === 'link' ? absolutePath(entry.target, absolutePath('..', path)) : path);
}
