import { basename, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { BUNDLED_LESSONS } from '../package-paths.ts';

export function register(program: Command): void {
  program
    .command('check')
    .description('validate lessons and play every declared way through them')
    .argument('[lesson...]', 'ids or folders (default: every bundled lesson)')
    .action(check);
}

async function check(names: string[]): Promise<void> {
  const { compileFolder, findLessons } = await import('../lesson-folders.ts');
  const { checkLesson } = await import('../../lessons/check.ts');
  const { describeProblem } = await import('../../lessons/format/problem.ts');
  const folders = (names.length > 0 ? names : [BUNDLED_LESSONS]).flatMap((name) =>
    findLessons(name, BUNDLED_LESSONS),
  );
  const workspace = (await import('../workspace.ts')).threadWorkspace();
  let sound = 0;
  try {
    for (const folder of folders) {
      const { lesson, problems, locate } = compileFolder(folder);
      if (lesson) problems.push(...(await checkLesson(lesson, locate, workspace)));
      console.log(`${problems.length === 0 ? 'ok  ' : 'FAIL'} ${basename(resolve(folder))}`);
      for (const problem of problems) console.log(describeProblem(problem, relative('.', folder)));
      if (problems.length === 0) sound++;
    }
  } finally {
    workspace.close();
  }
  console.log(`${sound} of ${folders.length} lessons pass.`);
  if (sound < folders.length) process.exitCode = 1;
}
