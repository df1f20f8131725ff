import { compileLesson } from '../../lessons/format/compile.ts';
import type { LessonFolder } from '../../lessons/format/folder.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { bytesOf, entryFromBytes } from '../../log/bytes.ts';

const KEY = 'loopscope.dropped-lesson';
const VERSION = 1;

/** Holds a dropped lesson's files over a reload. One that is too large for that must be dropped again. */
export function holdInTab(name: string, folder: LessonFolder): void {
  const files = Array.from(folder, ([path, bytes]) => [path, entryFromBytes(bytes)]);
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, name, files }));
  } catch {
    // Storage is full or blocked.
  }
}

export function lessonInTab(): Lesson | undefined {
  try {
    const { version, name, files } = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    if (version !== VERSION) return undefined;
    const entries: [string, Parameters<typeof bytesOf>[0]][] = files;
    return compileLesson(name, new Map(entries.map(([path, entry]) => [path, bytesOf(entry)]))).lesson;
  } catch {
    return undefined;
  }
}
