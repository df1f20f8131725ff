import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { compileLesson, refused, type Compiled } from '../lessons/format/compile.ts';
import { isLessonContent, overLimit } from '../lessons/format/folder.ts';
import { describeProblem } from '../lessons/format/problem.ts';
import { LESSON_FILE } from '../lessons/format/read-yaml.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { UserError } from './user-error.ts';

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

/** The lessons of one course. A folder's name is its lesson's address, so no two may share one. */
export function findCourse(names: readonly string[], bundled: string): string[] {
  const byName = new Map<string, string>();
  for (const folder of names.flatMap((name) => findLessons(name, bundled))) {
    const name = basename(resolve(folder));
    const other = byName.get(name);
    if (other && resolve(other) !== resolve(folder))
      throw new UserError(`${other} and ${folder} have the same name. Rename one of them.`);
    byName.set(name, folder);
  }
  return [...byName.values()];
}

/** Links are neither files nor folders here, so someone else's lesson cannot pull in files from outside. */
export function lessonPathsIn(folder: string, inside: string = ''): string[] {
  return readdirSync(join(folder, inside), { withFileTypes: true }).flatMap((entry) => {
    const path = inside + entry.name;
    if (entry.isDirectory()) return isLessonContent(`${path}/`) ? lessonPathsIn(folder, `${path}/`) : [];
    return entry.isFile() && isLessonContent(path) ? path : [];
  });
}

export function compileFolder(folder: string): Compiled {
  const paths = lessonPathsIn(folder);
  const excess = overLimit(paths.map((path) => ({ path, size: statSync(join(folder, path)).size })));
  if (excess) return refused(excess);
  return compileLesson(
    basename(resolve(folder)),
    new Map(paths.map((path) => [path, readFileSync(join(folder, path))])),
  );
}

export function loadLesson(folder: string): Lesson {
  const { lesson, problems } = compileFolder(folder);
  if (!lesson) throw new UserError(problems.map((problem) => describeProblem(problem, folder)).join('\n'), 1);
  return lesson;
}
