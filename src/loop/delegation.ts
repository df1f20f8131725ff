import type { EventBody } from '../log/events.ts';
import { textOf } from '../log/messages.ts';
import { failed } from '../log/outcome.ts';
import type { Agent, RunState } from '../log/state.ts';
import { callAtGate } from './gates.ts';

/** A sub-agent's last words are the result of the call that started it. Nothing else of its context comes back. */
export function reportToParent(state: RunState): EventBody {
  const child = Object.values(state.agents).findLast(
    ({ parent }) => parent?.agentId === state.activeId,
  ) as Agent;
  const cause = child.ended === 'lap_cap' ? ': it used up its laps (maxTurns)' : '';
  const outcome =
    child.ended === 'answered'
      ? {
          content: textOf(child.reply?.reply.content ?? []) || 'The sub-agent ended without a report.',
          isError: false,
        }
      : failed('failed', `The sub-agent was stopped before it could report${cause}.`);
  return { type: 'tool_ran', callId: callAtGate(state).call.use.id, outcome, changes: {} };
}
