import type { EventBody, Preamble } from '../log/events.ts';
import { entriesOf, isThinking } from '../log/history.ts';
import { textOf } from '../log/messages.ts';
import { agentOf, requestOf, type Agent, type RunState } from '../log/state.ts';
import { nextPreamble } from './harness-view.ts';
import type { Ports } from './ports.ts';
import { isCompacting } from './prepare.ts';

/** The reply is unfinished, and sending the history again continues it. */
const PAUSES = ['pause_turn', 'compaction'];

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function sendRequest(state: RunState, { model, isOverBudget }: Ports): EventBody {
  const agent = agentOf(state);
  const isResend = agent.position === 'model.failed' || agent.position === 'model.writing';
  const maxLaps = Math.min(state.setup.maxLaps, agent.parent?.delegation.maxLaps ?? Infinity);
  if (!isResend && agent.lap >= maxLaps) return { type: 'turn_ended', reason: 'lap_cap' };
  if (isOverBudget?.(state)) return { type: 'turn_ended', reason: 'spend_cap' };

  const { system, tools } = nextPreamble(state, agent);
  const preamble = {
    params: model.params,
    system,
    tools: model.fitTools?.(tools) ?? tools,
    ...(model.delivery && { delivery: model.delivery }),
  };
  return {
    type: 'request_sent',
    preamble: same(preamble, agent.preamble) ? undefined : preamble,
    dropThinking: mustDropThinking(agent, preamble) || undefined,
  };
}

/**
 * Thinking blocks go back untouched or not at all. Each is signed by its model together with everything
 * before it, and the API also refuses a message that ends in one, as a reply that was cut short can.
 */
function mustDropThinking({ history, preamble, error }: Agent, next: Preamble): boolean {
  const entries = entriesOf(history);
  if (!entries.some(isThinking)) return false;
  return (
    next.params.model !== preamble.params.model ||
    next.delivery?.api !== preamble.delivery?.api ||
    next.system !== preamble.system ||
    !same(next.tools, preamble.tools) ||
    entries.some((entry, index) => isThinking(entry) && entries[index + 1]?.seq !== entry.seq) ||
    (error?.cause === 'bad_request' &&
      /thinking|reasoning|signature|different conversation/i.test(error.message))
  );
}

export async function askModel(state: RunState, ports: Ports): Promise<EventBody> {
  const { model, signal, onDraft } = ports;
  const agent = agentOf(state);
  // The driver was switched after the request was logged, and the log must hold what is really sent.
  const { params, delivery } = agent.preamble;
  if (!same([model.params, model.delivery], [params, delivery])) return sendRequest(state, ports);
  const result = await model.reply(requestOf(agent), { signal, onDraft });
  return 'error' in result
    ? { type: 'model_failed', ...result }
    : { type: 'model_replied', ...result, driver: model.driver };
}

/** The reply asked for no tool. Normally that is the end of the turn. */
export function finishTurn(state: RunState, ports: Ports): EventBody {
  const agent = agentOf(state);
  const reply = agent.reply?.reply;
  const lastOrigin = agent.history?.origin;
  if (lastOrigin === 'summary') return { type: 'turn_ended', reason: 'compacted' };
  const stopHookBlocked =
    agent.hooksDone === 'Stop' &&
    agent.history?.seq !== undefined &&
    agent.history.seq > (agent.reply?.seq ?? 0);
  if (stopHookBlocked || PAUSES.includes(reply?.stop_reason ?? '')) return sendRequest(state, ports);
  const summary = textOf(reply?.content ?? []);
  if (isCompacting(agent) && reply?.stop_reason === 'end_turn' && summary) {
    return { type: 'history_compacted', summary: `The conversation so far, summarised:\n\n${summary}` };
  }
  return { type: 'turn_ended', reason: 'answered' };
}
