import { basename } from 'node:path';
import { compileFolder, lessonFoldersIn } from '../../src/cli/lesson-folders.ts';

/** Each bundled lesson as `{ id, lesson, problems, locate }`. */
export const bundled = lessonFoldersIn('scenarios').map((folder) => ({
  id: basename(folder),
  ...compileFolder(folder),
}));

export const lessonNamed = (name) => bundled.find(({ id }) => id === name).lesson;
