import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lessonPathsIn } from '../../src/cli/lesson-folders.ts';
import { compileLesson } from '../../src/lessons/format/compile.ts';

export const FIXTURE = fileURLToPath(new URL('../fixtures/lesson-v1', import.meta.url));

/** The version 1 fixture, as text by path. */
export const fixture: Record<string, string> = Object.fromEntries(
  lessonPathsIn(FIXTURE).map((path) => [path, readFileSync(join(FIXTURE, path), 'utf8')]),
);

/** `undefined` leaves a file out. */
export function compileFiles(files: Record<string, string | Uint8Array | undefined>) {
  const present = Object.entries(files).filter(([, content]) => content !== undefined);
  return compileLesson('lesson-v1', new Map(present.map(([path, content]) => [path, Buffer.from(content)])));
}
