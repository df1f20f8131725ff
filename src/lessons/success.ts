/** Whether a model did what a prompt asked. A challenge's goals, by contrast, are for the learner. */
import { MAIN_AGENT } from '../log/events.ts';
import { textOf } from '../log/messages.ts';
import { agentOf, type RunState } from '../log/state.ts';
import { runOwnCommand } from '../loop/own-shell.ts';
import type { Ports } from '../loop/ports.ts';
import { runUntil } from '../loop/run-until.ts';
import type { Run } from '../loop/run.ts';
import { humanModel } from '../models/simulated.ts';
import type { Language } from '../text/languages.ts';
import { holdsInLog } from './run-checks.ts';
import { preferred, type Success } from './lesson.ts';
import { numbersIn } from './matcher.ts';

type ShellPorts = Pick<Ports, 'workspace' | 'signal'>;

/** A `success` for its prompt in one language. */
export type PromptGoal = Omit<Success, 'answer' | 'solution'> & { answer?: (string | number)[] };

export function goalIn({ answer, solution, ...checks }: Success, language: Language): PromptGoal {
  return { ...checks, answer: !answer || Array.isArray(answer) ? answer : preferred(answer, language) };
}

/** The model's last words, if the turn ended on them. */
function finalAnswer(state: RunState): string | undefined {
  const { ended, reply } = agentOf(state, MAIN_AGENT);
  return ended === 'answered' ? textOf(reply?.reply.content ?? []) : undefined;
}

/** The turn must have ended with an answer, and every check must hold. A command is tried on a copy. */
export async function succeeds(goal: PromptGoal, run: Run, ports: ShellPorts): Promise<boolean> {
  const said = finalAnswer(run.state);
  const { answer, passes } = goal;
  return (
    said !== undefined &&
    (answer?.some((wanted) => says(said, String(wanted))) ?? true) &&
    holdsInLog(goal, run) &&
    (passes === undefined || (await runOwnCommand(passes, run.state, ports)).output.exitCode === 0)
  );
}

/** True of a goal that tells nothing: a model that calls no tool and only claims to be done would meet it. */
export async function succeedsWithoutWork(goal: PromptGoal, start: Run, ports: ShellPorts): Promise<boolean> {
  const run = start.fork(start.state.seq);
  run.append({ type: 'user_message', text: '…' });
  await runUntil(run, { ...ports, model: humanModel([{ text: '…', calls: [] }]) });
  return succeeds(goal, run, ports);
}

/** Case and spacing do not count, and a number must be whole: 18 is not in 180. */
function says(said: string, wanted: string): boolean {
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  return /^\d+(\.\d+)?$/.test(plain(wanted))
    ? numbersIn(said).includes(Number(plain(wanted)))
    : plain(said).includes(plain(wanted));
}
