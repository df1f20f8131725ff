import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { compileLesson, LESSON_LIMITS, MOUNTS, type Compiled } from '../lessons/format/compile.ts';
import { describeProblem } from '../lessons/format/problem.ts';
import { LESSON_FILE } from '../lessons/format/read-yaml.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { UserError } from './user-error.ts';

const NOT_LESSON_CONTENT = ['.git', 'node_modules', '.DS_Store', 'Thumbs.db'];

/** The folder itself if it is a lesson, else the lessons directly inside it. */
export function lessonFoldersIn(folder: string): string[] {
  const isLesson = (path: string): boolean => existsSync(join(path, LESSON_FILE));
  return isLesson(folder)
    ? [folder]
    : readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
        .filter(isLesson);
}

/** The folders that a name on the command line stands for: a path, or the id of a bundled lesson. */
export function findLessons(name: string, bundled: string): string[] {
  const path = basename(name) === LESSON_FILE ? join(name, '..') : name;
  const local = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? lessonFoldersIn(path) : undefined;
  if (local?.length) return local;
  const all = lessonFoldersIn(bundled);
  const byId = all.filter((folder) => basename(folder) === name);
  if (byId.length > 0) return byId;
  if (local) throw new UserError(`${join(name, LESSON_FILE)} does not exist, so ${name} is not a lesson.`);
  throw new UserError(
    `"${name}" is neither a folder nor a lesson. The lessons are: ${all.map((folder) => basename(folder)).join(', ')}.`,
  );
}

export function compileFolder(folder: string): Compiled {
  const files = new Map<string, Uint8Array>();
  let bytes = 0;
  const visit = (inside: string): void => {
    // Links are neither files nor folders here, so someone else's lesson cannot pull in files from outside.
    for (const entry of readdirSync(join(folder, inside), { withFileTypes: true })) {
      const path = inside ? `${inside}/${entry.name}` : entry.name;
      if (NOT_LESSON_CONTENT.includes(entry.name)) continue;
      if (entry.isDirectory() && (inside || Object.hasOwn(MOUNTS, entry.name))) visit(path);
      if (!entry.isFile()) continue;
      bytes += statSync(join(folder, path)).size;
      if (bytes > LESSON_LIMITS.bytes || files.size >= LESSON_LIMITS.files) {
        throw new UserError(
          `${join(folder, path)}: a lesson may hold at most ${LESSON_LIMITS.files} files and 20 MB.`,
          1,
        );
      }
      files.set(path, readFileSync(join(folder, path)));
    }
  };
  visit('');
  return compileLesson(basename(resolve(folder)), files);
}

export function loadLesson(folder: string): Lesson {
  const { lesson, problems } = compileFolder(folder);
  if (!lesson) throw new UserError(problems.map((problem) => describeProblem(problem, folder)).join('\n'), 1);
  return lesson;
}
