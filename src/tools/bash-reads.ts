import { absolutePath, textAt } from '../log/files.ts';
import type { Outline } from '../workspace/shell/contract.ts';
import type { ToolContext } from './contract.ts';
import { linesOf } from './text-file.ts';

const VIEWERS = ['cat', 'nl', 'head', 'tail', 'grep', 'egrep', 'fgrep', 'rg'];

/** A plain look at one file counts as reading it, so that Edit and Write may follow. */
export function fileRead(outline: Outline | undefined, context: ToolContext): string[] {
  const [words = []] = outline?.isPlain ? outline.commands : [];
  const [program = '', flag, script = ''] = words;
  const isViewer =
    VIEWERS.includes(program) || (program === 'sed' && flag === '-n' && /^\d+(,(\d+|\$))?p$/.test(script));
  const files = isViewer ? filesNamed(words.slice(1), context) : [];
  return files.length === 1 ? files : [];
}

/** The files that the command line or its result names, and of which a line stands in the result. */
export function filesShown(outline: Outline | undefined, content: string, context: ToolContext): string[] {
  // grep -n, cat -n and the like put a name or a number before the line.
  const prefix = /^(?:([^\s:]+):)?\s*(?:\d+[:\t-])?/;
  const lines = linesOf(content);
  const printed = new Set(lines.flatMap((line) => [line.trim(), line.replace(prefix, '').trim()]));
  // Most files have a line that is only a bracket.
  for (const line of printed) if (!/[\p{L}\p{N}]/u.test(line)) printed.delete(line);
  const commands = outline?.commands ?? [];
  const operands = commands.flatMap((words) => words.slice(1));
  const viewed = commands.flatMap(([program = '', ...words]) => (VIEWERS.includes(program) ? words : []));
  const names = [...operands, ...new Set(lines.flatMap((line) => prefix.exec(line)?.[1] ?? []))];
  return [...filesNamed(names, context), ...viewed.flatMap((word) => filesLike(word, context))].filter(
    (path) => linesOf(textAt(context.disk.files, path) ?? '').some((line) => printed.has(line.trim())),
  );
}

/** The files that a word with wildcards may stand for, going by its depth and the text at its two ends. */
function filesLike(word: string, { cwd, disk }: ToolContext): string[] {
  if (!/[*?]/.test(word)) return [];
  const pattern = absolutePath(word, cwd);
  const [start = '', ...pieces] = pattern.split(/[*?]/);
  const depth = pattern.split('/').length;
  return [...disk.files.keys()].filter(
    (path) =>
      path.startsWith(start) && path.endsWith(pieces.at(-1) ?? '') && path.split('/').length === depth,
  );
}

function filesNamed(names: string[], { cwd, disk }: ToolContext): string[] {
  return names
    .map((name) => absolutePath(name, cwd))
    .filter((path) => textAt(disk.files, path) !== undefined);
}
