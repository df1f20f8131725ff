import { createHash } from 'node:crypto';
import type { Lesson, LessonSummary, LessonText } from '../../lessons/lesson.ts';

export const LESSONS_FOLDER = 'lessons';

/** The element of index.html that lists the lessons. They are data, so a site's course can change without a bundler. */
export const LISTING_ID = 'lesson-listing';
const LISTING = new RegExp(`<script id="${LISTING_ID}"[^>]*>.*?</script>`, 's');

export interface Course {
  /** The HTML of the listing. */
  listing: string;
  /** Each lesson as JSON, by its path in the site. The path changes whenever the content does. */
  files: Map<string, string>;
}

export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

export function courseOf(lessons: readonly Lesson[]): Course {
  const files = new Map<string, string>();
  const entries = lessons
    .toSorted((a, b) => a.order - b.order)
    .map((lesson) => {
      const json = JSON.stringify(lesson);
      const file = `${LESSONS_FOLDER}/${digest(json)}.json`;
      files.set(file, json);
      return { ...summaryOf(lesson), file };
    });
  // Without "<", no title can close the element.
  const json = JSON.stringify(entries).replaceAll('<', '\\u003c');
  return { listing: `<script id="${LISTING_ID}" type="application/json">${json}</script>`, files };
}

export function withCourse(page: string, { listing }: Course): string {
  return page.replace(LISTING, () => listing);
}

function summaryOf({ id, order, chapter, texts }: Lesson): LessonSummary {
  const byLanguage = (pick: (text: LessonText) => string | undefined): LessonSummary['titles'] =>
    Object.fromEntries(Object.entries(texts).map(([language, text]) => [language, pick(text)]));
  return { id, order, chapter, titles: byLanguage(({ title }) => title), aims: byLanguage(({ aim }) => aim) };
}
