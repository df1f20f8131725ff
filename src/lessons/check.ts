import { agentOf } from '../log/state.ts';
import type { Ports } from '../loop/ports.ts';
import type { Run } from '../loop/run.ts';
import type { Language } from '../text/languages.ts';
import type { Problem } from './format/problem.ts';
import type { Locate, Path } from './format/read-yaml.ts';
import { goalsMet } from './goals.ts';
import type { Action, Lesson } from './lesson.ts';
import { isStep, noteAt, predictionAt } from './notes.ts';
import { ActionError, play, walkOf } from './play.ts';

interface Trial {
  path: Path;
  actions: readonly Action[];
  /** Whether it must meet the challenge's goals, or must not. */
  solves?: boolean;
  staysOnScript?: boolean;
}

/** Every way through a lesson that its author declared. */
export function trialsOf(lesson: Lesson): Trial[] {
  const { challenge, variants } = lesson;
  const start = challenge?.start ?? [];
  const ofChallenge: Trial[] = challenge
    ? [
        { path: ['challenge', 'goals'], actions: start, solves: false },
        {
          path: ['challenge', 'solution'],
          actions: [...start, ...challenge.solution],
          solves: true,
          staysOnScript: true,
        },
        { path: ['challenge', 'wrong'], actions: [...start, ...challenge.wrong], solves: false },
      ]
    : [];
  return [
    { path: ['scripts'], actions: walkOf(lesson), solves: challenge && false, staysOnScript: true },
    ...ofChallenge,
    ...Object.entries(variants).map(([name, actions]) => ({ path: ['variants', name], actions })),
  ];
}

/** Plays the lesson in each of its languages, with real tools, and reports what does not hold. */
export async function checkLesson(
  lesson: Lesson,
  locate: Locate,
  workspace: Ports['workspace'],
): Promise<Problem[]> {
  const problems = new Map<string, Problem>();
  for (const language of Object.keys(lesson.texts) as Language[]) {
    const complain = (path: Path, message: string): void => {
      const key = `${path.map(String).join('.')} ${message}`;
      if (!problems.has(key)) problems.set(key, locate(path, `${message} (played in ${language})`));
    };
    const runs: Run[] = [];
    for (const trial of trialsOf(lesson)) {
      try {
        runs.push(...(await play(trial.actions, { lesson, language, workspace })));
        const verdict = await judge(trial, runs.at(-1) as Run, lesson, workspace);
        if (verdict) complain(trial.path, verdict);
      } catch (error) {
        if (!(error instanceof ActionError)) throw error;
        const prepared = trial.path[0] === 'challenge' ? (lesson.challenge?.start?.length ?? 0) : 0;
        complain(
          error.index < prepared
            ? ['challenge', 'start', error.index]
            : [...trial.path, error.index - prepared],
          error.message,
        );
      }
    }
    for (const path of neverShown(lesson, runs))
      complain(path, 'never shows in the walk, the challenge or any variant');
  }
  return [...problems.values()];
}

async function judge(
  { solves, staysOnScript }: Trial,
  run: Run,
  { challenge }: Lesson,
  workspace: Ports['workspace'],
): Promise<string | undefined> {
  const lost = run.events.find((event) => event.type === 'model_replied' && event.script?.offScript);
  if (staysOnScript && lost) {
    const newest = agentOf(run.stateAt(lost.seq - 1)).history?.block;
    const words =
      newest?.type === 'tool_result' ? newest.content : newest?.type === 'text' ? newest.text : '';
    return `the model goes off script after: ${JSON.stringify(words.slice(0, 200))}`;
  }
  if (solves === undefined || !challenge) return undefined;
  const met = await goalsMet(challenge.goals, run, workspace);
  const missed = challenge.goals.filter((_, index) => !met[index]).map(({ id }) => id);
  if (!solves) return missed.length === 0 ? 'meets every goal, though it should not' : undefined;
  if (missed.length > 0) return `does not meet: ${missed.join(', ')}`;
  const { calls } = run.state.totals;
  return calls > (challenge.par ?? Infinity) ? `takes ${calls} calls, more than par` : undefined;
}

function neverShown(lesson: Lesson, runs: Run[]): Path[] {
  const steps = runs.flatMap((run) =>
    run.events.filter((event) => isStep(event, lesson.show)).map(({ seq }) => ({ run, seq })),
  );
  const shown = {
    notes: new Set(steps.map(({ run, seq }) => noteAt(lesson, run, seq))),
    predictions: new Set(steps.map(({ run, seq }) => predictionAt(lesson, run, seq))),
  };
  return [
    ...lesson.notes.flatMap((note, index) => (shown.notes.has(note) ? [] : [['notes', index]])),
    ...lesson.predictions.flatMap(({ id }, index) =>
      shown.predictions.has(id) ? [] : [['predictions', index]],
    ),
  ];
}
