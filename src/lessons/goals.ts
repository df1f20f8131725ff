import type { RunState } from '../log/state.ts';
import { offeredToMain } from '../loop/harness-view.ts';
import type { Run } from '../loop/run.ts';
import { failedTryOf, type FailedTry } from './goal-tries.ts';
import type { Goal } from './lesson.ts';
import { matches } from './matcher.ts';
import type { PlayOptions } from './play.ts';
import { holdsInLog } from './run-checks.ts';

export interface GoalResult {
  isMet: boolean;
  /** Where the run itself meets the goal, and a try on a copy does not. */
  failedTry?: FailedTry;
}

/** The event from which a goal counts. */
export function startOfGoal({ since }: Goal, run: Run): number {
  return (since && run.events.findLast(({ seq }) => matches(since, run, seq))?.seq) ?? 0;
}

/** How a run stands at its end, goal by goal. Goals look at events and files, so any honest solution passes. */
export async function goalResults(run: Run, options: PlayOptions): Promise<GoalResult[]> {
  const results: GoalResult[] = [];
  for (const goal of options.lesson.challenge?.goals ?? []) {
    const holdsInRun = holdsInLog(goal, run, startOfGoal(goal, run)) && isDescribed(goal, run.state);
    const failedTry = holdsInRun ? await failedTryOf(goal, run.state, options) : undefined;
    results.push({ isMet: holdsInRun && !failedTry, failedTry });
  }
  return results;
}

export async function goalsMet(run: Run, options: PlayOptions): Promise<boolean[]> {
  return (await goalResults(run, options)).map(({ isMet }) => isMet);
}

function isDescribed({ describes }: Goal, state: RunState): boolean {
  if (!describes) return true;
  const description = offeredToMain(state).find(describes.tool)?.description.toLowerCase() ?? '';
  return describes.words.every((group) => group.some((word) => description.includes(word.toLowerCase())));
}
