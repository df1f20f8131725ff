import { entryFromBytes } from '../../log/bytes.ts';
import { absolutePath, HOME, PROJECT, type FileEntry } from '../../log/files.ts';
import { LANGUAGE_CODES } from '../../text/languages.ts';
import type { Lesson } from '../lesson.ts';
import type { Problem } from './problem.ts';
import { readMarkdown } from './read-markdown.ts';
import { LESSON_FILE, readYaml, type Locate } from './read-yaml.ts';
import { checkSections, checkSteps } from './references.ts';

/** A lesson folder's files, by their path inside it. */
export type LessonFolder = ReadonlyMap<string, Uint8Array>;

export const LESSON_LIMITS = { files: 2000, bytes: 20 * 2 ** 20, sourceBytes: 2 ** 20 };

/** Where each subfolder lands in the workspace. */
export const MOUNTS = { repo: PROJECT, home: HOME, etc: '/etc' };

export interface Compiled {
  /** Set only when there is no problem. */
  lesson?: Lesson;
  problems: Problem[];
  locate: Locate;
}

export function compileLesson(id: string, folder: LessonFolder): Compiled {
  const languages = LANGUAGE_CODES.filter((language) => folder.has(`${language}.md`));
  const refusal = refuse(
    folder,
    languages.map((language) => `${language}.md`),
  );
  if (refusal) return { problems: [refusal], locate: () => refusal };

  const textOf = (file: string): string => withLf(new TextDecoder().decode(folder.get(file)));
  const { source, problems, locate } = readYaml(textOf(LESSON_FILE));
  const read = languages.map((language) => ({
    language,
    ...readMarkdown(`${language}.md`, textOf(`${language}.md`)),
  }));
  problems.push(...read.flatMap((each) => each.problems));
  if (!source) return { problems, locate };

  const files = workspaceFiles(folder);
  problems.push(
    ...checkSteps(source, locate),
    ...read.flatMap(({ language, sections }) => checkSections(source, locate, `${language}.md`, sections)),
  );
  if (source.file && !files[absolutePath(source.file)])
    problems.push(locate(['file'], `repo/ has no ${source.file}`));
  if (problems.length > 0) return { problems, locate };

  const { version, tools, allowedTools, disallowedTools, mode, maxLaps, customTools, web, walk, ...rest } =
    source;
  const lesson: Lesson = {
    ...rest,
    id,
    files,
    setup: { flags: { tools, allowedTools, disallowedTools }, mode, maxLaps, customTools, web },
    walk: walk ?? source.scripts.slice(0, 1).map(({ prompt }) => prompt),
    texts: Object.fromEntries(read.map(({ language, text }) => [language, text])),
  };
  // Through JSON, so that what is left out stays out instead of overriding a default with `undefined`.
  return { lesson: JSON.parse(JSON.stringify(lesson)), problems, locate };
}

function refuse(folder: LessonFolder, textFiles: string[]): Problem | undefined {
  const about = (file: string, message: string): Problem => ({ file, line: 1, message });
  if (!folder.has(LESSON_FILE))
    return about(LESSON_FILE, 'The folder has no such file, so it is not a lesson.');
  if (textFiles.length === 0)
    return about(
      'en.md',
      `A lesson needs its words in at least one of: ${LANGUAGE_CODES.map((code) => `${code}.md`).join(', ')}.`,
    );
  const tooLarge = [LESSON_FILE, ...textFiles].find(
    (file) => (folder.get(file)?.length ?? 0) > LESSON_LIMITS.sourceBytes,
  );
  return tooLarge ? about(tooLarge, 'The file is larger than the limit of 1 MB.') : undefined;
}

const withLf = (text: string): string => text.replace(/\r\n?/g, '\n');

/** A checkout on Windows has other line ends and no executable bit, and must give the same run. */
function workspaceFiles(folder: LessonFolder): Record<string, FileEntry> {
  const files: Record<string, FileEntry> = {};
  for (const [name, mount] of Object.entries(MOUNTS)) {
    for (const path of [...folder.keys()].filter((each) => each.startsWith(`${name}/`)).sort()) {
      const entry = entryFromBytes(folder.get(path) as Uint8Array);
      const text =
        entry.kind === 'text' ? entry.text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') : undefined;
      files[absolutePath(`./${path.slice(name.length + 1)}`, mount)] =
        text === undefined
          ? entry
          : { kind: 'text', text, ...(text.startsWith('#!') && { executable: true }) };
    }
  }
  return files;
}
