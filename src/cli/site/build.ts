import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Lesson } from '../../lessons/lesson.ts';
import { checkFolders } from '../check-lessons.ts';
import { findCourse } from '../lesson-folders.ts';
import { BUILT_SITE, BUNDLED_LESSONS } from '../package-paths.ts';
import { UserError } from '../user-error.ts';
import { isVacant, writeFiles } from '../write-files.ts';
import { courseOf, LESSONS_FOLDER, withCourse } from './course.ts';
import { PAGE, readPage, readSite, SERVICE_WORKER, serviceWorkerOf, type Site } from './files.ts';

/** Lists what a build wrote. The next build replaces those files and no others. */
const RECORD = '.loopscope-site.json';
const recordSchema = z.object({
  version: z.literal(1),
  files: z.array(z.string().check(z.regex(/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/))),
});

export async function buildSite(names: string[], out: string): Promise<void> {
  const folders = findCourse(names, BUNDLED_LESSONS);
  const earlier = writtenEarlier(out);
  const lessons = await checkFolders(folders);
  if (lessons.length < folders.length)
    throw new UserError(`Nothing was written to ${out}. Mend the mistakes above first.`, 1);

  const site = siteWith(lessons);
  const foreign = [...site.keys()].find((path) => !earlier.includes(path) && existsSync(join(out, path)));
  if (foreign) throw new UserError(`${join(out, foreign)} is not from an earlier build. Move it away first.`);

  // Recorded before it is written, so that a build that is cut short can be run again.
  const record = (files: string[]): void =>
    writeFiles(out, [[RECORD, JSON.stringify({ version: 1, files })]]);
  record([...earlier, ...site.keys()]);
  writeFiles(out, site);
  for (const path of earlier) if (!site.has(path)) rmSync(join(out, path), { force: true });
  record([...site.keys()]);
  console.log(
    `Wrote a site of ${lessons.length === 1 ? '1 lesson' : `${lessons.length} lessons`} to ${out}. Any static host can serve it, under any path.`,
  );
}

function siteWith(lessons: readonly Lesson[]): Site {
  const course = courseOf(lessons);
  const page = withCourse(readPage(BUILT_SITE), course);
  const app = [...readSite(BUILT_SITE)].filter(([path]) => !path.startsWith(`${LESSONS_FOLDER}/`));
  const site: Site = new Map([...app, ...course.files, [PAGE, page]]);
  return site.set(SERVICE_WORKER, serviceWorkerOf(site, String(site.get(SERVICE_WORKER))));
}

function writtenEarlier(out: string): string[] {
  if (out.trim() === '') throw new UserError('--out is empty.');
  if (isVacant(out)) return [];
  try {
    return recordSchema.parse(JSON.parse(readFileSync(join(out, RECORD), 'utf8'))).files;
  } catch {
    throw new UserError(
      `${out} holds something that "loopscope build" did not write. Choose a new or empty folder.`,
    );
  }
}
