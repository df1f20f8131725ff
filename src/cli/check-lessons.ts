import { basename, relative, resolve } from 'node:path';
import { checkLesson } from '../lessons/check.ts';
import { describeProblem } from '../lessons/format/problem.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { compileFolder } from './lesson-folders.ts';
import { printable } from './print-event.ts';
import { threadWorkspace } from './workspace.ts';

/** Prints the verdict on each folder as it is reached, and returns the lessons that pass. */
export async function checkFolders(folders: readonly string[]): Promise<Lesson[]> {
  const workspace = threadWorkspace();
  const sound: Lesson[] = [];
  try {
    for (const folder of folders) {
      const { lesson, problems, locate } = compileFolder(folder);
      if (lesson) problems.push(...(await checkLesson(lesson, locate, workspace)));
      const lines = problems.map((problem) => describeProblem(problem, relative('.', folder)));
      const verdict = `${problems.length === 0 ? 'ok  ' : 'FAIL'} ${basename(resolve(folder))}`;
      console.log(printable([verdict, ...lines].join('\n')));
      if (lesson && problems.length === 0) sound.push(lesson);
    }
  } finally {
    workspace.close();
  }
  return sound;
}
