import type { FailedTry } from '../lessons/goal-tries.ts';
import { goalResults, startOfGoal } from '../lessons/goals.ts';
import type { Action, Lesson } from '../lessons/lesson.ts';
import { play } from '../lessons/play.ts';
import { isPlainWalk } from '../lessons/walk.ts';
import type { Run } from '../loop/run.ts';
import { newBranch } from './branches.ts';
import type { Session } from './session.ts';

type Control = 'files' | 'tools' | 'mode' | 'interrupt' | 'restart' | 'tokens';

export interface Standing {
  /** For each goal, whether the run meets it. */
  met: boolean[];
  /** The first goal that fails only where the learner cannot see it, by its index. */
  unseen?: { goal: number; failedTry: FailedTry };
  /** `shown` is a run that meets every goal and is not the learner's own doing. */
  outcome: 'open' | 'solved' | 'shown';
}

/** Checks the goals against the end of the run on screen, and records a solution of the learner's own. */
export async function checkGoals(session: Session): Promise<Standing> {
  const { lesson, branches, ports, countsAsProgress } = session;
  const run = branches.run.fork(branches.run.state.seq);
  const results = await goalResults(run, {
    lesson,
    language: ports.preferences.language,
    workspace: ports.workspace,
  });
  const met = results.map(({ isMet }) => isMet);
  const [unseen] = results.flatMap(({ failedTry }, goal) => (failedTry ? { goal, failedTry } : []));
  if (met.length === 0 || met.includes(false)) return { met, unseen, outcome: 'open' };
  if (countsAsProgress) ports.progress?.record('solved');
  return { met, outcome: countsAsProgress ? 'solved' : 'shown' };
}

/** From where the earliest goal counts, so that a failed try which the goals forgive does not spoil par. */
export function callsTowardsPar({ lesson, branches: { run } }: Session): number {
  const from = Math.min(
    ...(lesson.challenge?.goals ?? []).map((goal) => startOfGoal(goal, run)),
    run.state.seq,
  );
  return run.state.totals.calls - run.stateAt(from).totals.calls;
}

/** A challenge with no start of its own goes on from the lesson's run, and has begun once the learner acts. */
export function stageOfChallenge({ lesson, text, branches }: Session): 'needsStart' | 'open' | 'begun' {
  const { challenge, walk } = lesson;
  if (branches.hasChallenge) return 'begun';
  if (challenge?.start ?? challenge?.as) return 'needsStart';
  return isPlainWalk(branches.run, walk, text) ? 'open' : 'begun';
}

/** The kinds of control that the solution uses, so that the learner need not hunt for them. */
export function controlsOfChallenge({ challenge }: Lesson): Record<Control, boolean> {
  const solution = challenge?.solution ?? [];
  return {
    files: solution.some(({ write }) => write),
    tools: solution.some(({ set }) => set?.tools ?? set?.disallowedTools ?? set?.customTools),
    mode: solution.some(({ set }) => set?.mode),
    interrupt: solution.some(({ interrupt }) => interrupt),
    restart: solution.some(({ restart }) => restart),
    tokens: solution.some(({ raw }) => raw),
  };
}

export function startChallenge(session: Session): Promise<void> {
  const { start = [], as } = session.lesson.challenge ?? {};
  return session.queue.add(async () => {
    session.branches.open(newBranch(await played(session, start, true), 'challenge'), Infinity);
    session.drivers.assign(as === 'model' ? 'human' : 'script', as === 'harness');
  });
}

export function watchSolution(session: Session): Promise<void> {
  const { start = [], solution = [] } = session.lesson.challenge ?? {};
  return session.queue.add(async () => {
    session.branches.open(newBranch(await played(session, [...start, ...solution], false), 'solution'));
    session.drivers.assign('script');
    session.setPlaying(true);
  });
}

async function played({ lesson, ports }: Session, actions: Action[], hold: boolean): Promise<Run> {
  const { workspace, preferences } = ports;
  return (await play(actions, { lesson, language: preferences.language, workspace, hold })).at(-1) as Run;
}
