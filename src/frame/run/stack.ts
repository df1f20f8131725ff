import type { RunEvent } from '../../log/events.ts';
import { turnsOf } from '../../log/history.ts';
import { agentOf, estimateRequest, type Agent } from '../../log/state.ts';
import { nextPreamble } from '../../loop/harness-view.ts';
import { SHORTEST_CACHED } from '../../models/cost/caching.ts';
import { requestParts, stackCards, type Stack } from '../stack.ts';
import type { RunMoment } from './moment.ts';

/** `event` is the agent's latest. `assumesCache` draws a simulated request as it would be with prompt caching. */
export function stackOf(
  agent: Agent,
  event: RunEvent | undefined,
  { run, state, words }: RunMoment,
  assumesCache: boolean,
): Stack {
  const { history } = agent;
  // Between requests, the card shows what the learner's switches would send.
  const isSwitched =
    !agent.parent && agent.position.startsWith('user.') && state.setup !== run.stateAt(0).setup;
  const preamble = isSwitched ? nextPreamble(state, agent) : agent.preamble;
  const tools = preamble.tools.map(({ name }) => name).join(' · ') || words.app.stage.noTools;
  const tokens = estimateRequest({ ...agent, preamble }) - (history?.totalTokens ?? 0);
  const cards = stackCards({ tools, tokens }, turnsOf(history), state.seq, words.app);
  if (event?.type === 'history_compacted')
    return { cards, compacted: agentOf(run.stateAt(event.seq - 1), agent.id).history?.totalTokens };
  if (!event || agent.position !== 'model.writing') return { cards };

  const reply = run.events[event.seq + 1];
  const usage = reply?.type === 'model_replied' ? reply.reply.usage : undefined;
  if (usage) {
    const cached = usage.cache_read_input_tokens ?? 0;
    const whole = cached + usage.input_tokens + (usage.cache_creation_input_tokens ?? 0);
    return { cards, request: requestParts(cards, cached / (whole || 1)) };
  }
  const request = requestParts(cards, 0);
  const isCacheAssumed = assumesCache && request.resent >= SHORTEST_CACHED;
  return { cards, request: isCacheAssumed ? { ...requestParts(cards, 1), isCacheAssumed } : request };
}
