import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import type { Lesson, LessonSummary } from '../lessons/lesson.ts';
import { compileFolder, lessonFoldersIn, loadLesson } from './lesson-folders.ts';

const INDEX = 'virtual:lessons';
const ONE = 'virtual:lesson/';

/** Compiles lessons at build time, so that the page needs no YAML parser. Each becomes a chunk of its own. */
export function bundledLessons(folder: string): Plugin {
  return {
    name: 'bundled-lessons',
    resolveId: (id) => (id === INDEX || id.startsWith(ONE) ? `\0${id}` : undefined),
    load(id) {
      if (id.startsWith(`\0${ONE}`))
        return `export default ${JSON.stringify(loadLesson(join(folder, basename(id))))};`;
      if (id !== `\0${INDEX}`) return undefined;
      const lessons = lessonFoldersIn(folder).flatMap((each) => {
        const { lesson } = compileFolder(each);
        if (!lesson) this.warn(`${each} is left out. \`loopscope check\` names its mistakes.`);
        return lesson ?? [];
      });
      const entries = lessons
        .sort((a, b) => a.order - b.order)
        .map(
          (lesson) =>
            `{ ...${JSON.stringify(summaryOf(lesson))}, load: () => import(${JSON.stringify(ONE + lesson.id)}) }`,
        );
      return `export default [${entries.join(',')}];`;
    },
  };
}

function summaryOf({ id, order, chapter, texts }: Lesson): LessonSummary {
  return {
    id,
    order,
    chapter,
    titles: Object.fromEntries(Object.entries(texts).map(([language, { title }]) => [language, title])),
  };
}
