/** A goal's commands, calls and trials. They are tried on a copy: nothing of them stays in the run. */
import { MAIN_AGENT } from '../log/events.ts';
import type { Decision } from '../log/permission.ts';
import { agentOf, currentCall, type Call, type RunState } from '../log/state.ts';
import { modeOf } from '../loop/harness-view.ts';
import { runOwnCommand } from '../loop/own-shell.ts';
import type { Ports } from '../loop/ports.ts';
import { runUntil } from '../loop/run-until.ts';
import type { Run } from '../loop/run.ts';
import { startRun } from '../loop/start.ts';
import { callsFrom } from '../models/scripted/follow.ts';
import type { ScriptCall } from '../models/scripted/script.ts';
import { humanModel } from '../models/simulated.ts';
import type { Goal } from './lesson.ts';
import { ActionError, play, type PlayOptions } from './play.ts';
import { holdsInLog } from './run-checks.ts';

type Workspace = Ports['workspace'];
type Trial = NonNullable<Goal['trials']>[number];
type TriedDecision = Decision | 'unavailable';

/** What came of a try. Its input is left out, so that a learner cannot fit a solution to it. */
export type FailedTry =
  | { kind: 'call'; tool: string; decision: TriedDecision; wanted: TriedDecision[] }
  /** `tools` were called there, and `tokens` is given if it is over the trial's limit. */
  | { kind: 'trial'; tools: string[]; tokens?: number }
  | { kind: 'command'; command: string };

const lastTries = new WeakMap<Goal, { given: unknown[]; failed: FailedTry | undefined }>();

/** The page asks at every step, and most steps change nothing that a try depends on. */
export async function failedTryOf(
  goal: Goal,
  state: RunState,
  options: PlayOptions,
): Promise<FailedTry | undefined> {
  const given = [state.files, state.setup, state.mode, state.launchFiles, state.cwd, options.language];
  const last = lastTries.get(goal);
  if (last?.given.every((each, index) => each === given[index])) return last.failed;
  const failed = await firstToFail(goal, state, options);
  lastTries.set(goal, { given, failed });
  return failed;
}

async function firstToFail(
  { passes, decides = [], trials = [] }: Goal,
  state: RunState,
  options: PlayOptions,
): Promise<FailedTry | undefined> {
  const { workspace } = options;
  for (const { call, decision: wanted } of decides) {
    const decision = await decisionOn(call, state, workspace);
    if (!wanted.includes(decision)) return { kind: 'call', tool: call.name, decision, wanted };
  }
  for (const trial of trials) {
    const failed = await failureOfTrial(trial, state, options);
    if (failed) return failed;
  }
  if (passes === undefined) return undefined;
  const { output } = await runOwnCommand(passes, state, { workspace });
  return output.exitCode === 0 ? undefined : { kind: 'command', command: passes };
}

async function failureOfTrial(
  trial: Trial,
  state: RunState,
  options: PlayOptions,
): Promise<FailedTry | undefined> {
  try {
    const run = (await play(trial.do, { ...options, from: newConversation(state) })).at(-1) as Run;
    if (holdsInLog(trial, run)) return undefined;
    const tools = run.events
      .flatMap((event) => (event.type === 'model_replied' ? event.reply.content : []))
      .flatMap((block) => (block.type === 'tool_use' ? block.name : []));
    const { inputTokens, outputTokens } = run.state.totals;
    const tokens = inputTokens + outputTokens;
    const isOver = tokens > (trial.atMost?.tokens ?? Infinity);
    return { kind: 'trial', tools: [...new Set(tools)], tokens: isOver ? tokens : undefined };
  } catch (error) {
    if (error instanceof ActionError) return { kind: 'trial', tools: [] };
    throw error;
  }
}

/** The learner's files, tools and mode, and none of their messages. */
function newConversation(state: RunState): Run {
  const mode = modeOf(state, agentOf(state, MAIN_AGENT));
  return startRun(Object.fromEntries(state.files), { ...state.setup, mode });
}

async function decisionOn(call: ScriptCall, state: RunState, workspace: Workspace): Promise<TriedDecision> {
  const trial = newConversation(state);
  const ports = { model: humanModel([{ calls: callsFrom({ calls: [call] }, {}) }]), workspace };
  trial.append({ type: 'user_message', text: 'Try the call.' });
  const atGate = (): Partial<Call> => currentCall(agentOf(trial.state)) ?? {};
  await runUntil(trial, ports, () => !!(atGate().verdict ?? atGate().outcome));
  const { verdict, outcome } = atGate();
  return verdict?.decision ?? (outcome?.details?.failure === 'denied' ? 'deny' : 'unavailable');
}
