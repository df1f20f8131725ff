import { callsOf } from '../../log/messages.ts';
import type { Ports } from '../../loop/ports.ts';
import type { Run } from '../../loop/run.ts';
import type { Language } from '../../text/languages.ts';
import { checkLesson } from '../check.ts';
import { compileLesson } from '../format/compile.ts';
import type { LessonFolder } from '../format/folder.ts';
import type { Problem } from '../format/problem.ts';
import type { Action } from '../lesson.ts';
import { play, walkOf } from '../play.ts';
import { writtenCall } from './script.ts';

export interface Trial {
  problems: Problem[];
  /** How many calls the run made. */
  calls: number;
  /** How many of them the lesson repeats, in order, if the learner only steps. */
  byStepping: number;
  /** And if they also do what the person did. */
  withActions: number;
}

/** Checks a lesson that was made from a run, and plays it to see how much of that run it repeats. */
export async function tryOut(folder: LessonFolder, run: Run, workspace: Ports['workspace']): Promise<Trial> {
  const recorded = callsMade(run);
  const { lesson, problems, locate } = compileLesson('saved', folder);
  if (lesson) problems.push(...(await checkLesson(lesson, locate, workspace)));
  if (!lesson || problems.length > 0)
    return { problems, calls: recorded.length, byStepping: 0, withActions: 0 };

  const repeatedBy = async (actions: readonly Action[]): Promise<number> => {
    const language = Object.keys(lesson.texts)[0] as Language;
    const played = (await play(actions, { lesson, language, workspace })).flatMap(callsMade);
    const firstOther = recorded.findIndex((call, index) => call !== played[index]);
    return firstOther < 0 ? recorded.length : firstOther;
  };
  const byStepping = await repeatedBy(walkOf(lesson));
  const withActions = lesson.variants.recorded ? await repeatedBy(lesson.variants.recorded) : byStepping;
  return { problems, calls: recorded.length, byStepping, withActions: Math.max(byStepping, withActions) };
}

function callsMade(run: Run): string[] {
  return run.events.flatMap((event) =>
    event.type === 'model_replied'
      ? callsOf(event.reply).map((use) => JSON.stringify(writtenCall(use, run.stateAt(event.seq).cwd)))
      : [],
  );
}
