import { setup } from 'xstate';
import type { EventBody } from '../log/events.ts';
import { callsOf } from '../log/messages.ts';

const isRefusal = (event: EventBody): boolean => 'refusal' in event && event.refusal !== undefined;

/** Allowed, and leaves the state as it is. XState's `can` counts a transition only if it does something. */
const STAY = { actions: (): void => {} };

const PERMISSION_GATE = [
  { guard: 'isRefused', target: 'refused' },
  { guard: 'mustAsk', target: 'asking' },
  { target: 'permission' },
] as const;

/** A call has its result: on to the next call of the reply, or back to the model with all the results. */
const CALL_SETTLED = {
  call_checked: [
    { guard: 'nextIsRefused', target: 'refused' },
    { guard: 'callsRemain', target: 'schema' },
  ],
  results_sent: { guard: 'allChecked', target: '#loop.tool_result' },
} as const;

/**
 * The loop: user → model → tool_use → harness → tool_result → model → …
 *
 * Its input is the log's events, and a state says where the last event left the run. It does nothing itself:
 * it only knows what may happen next. Notice what it has no transition for: nothing runs before the permission
 * gate, and no results leave while a call is unchecked, unless the turn is being stopped or the learner
 * writes them.
 */
export const loopMachine = setup({
  types: {
    events: {} as EventBody,
    context: {} as { uncheckedCalls: number; stopping: boolean },
  },
  guards: {
    asksForTools: ({ event }) => event.type === 'model_replied' && callsOf(event.reply).length > 0,
    isRefused: ({ event }) => isRefusal(event),
    mustAsk: ({ event }) => event.type === 'permission_decided' && event.verdict.decision === 'ask',
    callsRemain: ({ context }) => context.uncheckedCalls > 0,
    nextIsRefused: ({ context, event }) => context.uncheckedCalls > 0 && isRefusal(event),
    skipsGates: ({ context, event }) =>
      context.stopping || (event.type === 'results_sent' && event.byHand === true),
    isStopping: ({ context }) => context.stopping,
    allChecked: ({ context }) => context.uncheckedCalls === 0,
  },
}).createMachine({
  id: 'loop',
  context: { uncheckedCalls: 0, stopping: false },
  initial: 'user',
  // The learner can do these at any moment.
  on: { files_edited: STAY, setup_changed: STAY, interrupted: STAY },
  states: {
    user: {
      initial: 'idle',
      states: {
        idle: { on: { user_message: 'sent', restarted: STAY, turn_ended: { guard: 'isStopping', ...STAY } } },
        sent: {
          on: {
            ...{ hooks_ran: STAY, context_added: STAY, mcp_connected: STAY, tasks_advanced: STAY },
            request_sent: '#loop.model',
            turn_ended: 'idle',
          },
        },
      },
    },

    model: {
      initial: 'writing',
      on: { request_sent: '.writing', turn_ended: 'user' },
      states: {
        writing: {
          on: {
            model_replied: [{ guard: 'asksForTools', target: '#loop.tool_use' }, { target: 'answered' }],
            model_failed: 'failed',
          },
        },
        failed: {},
        answered: { on: { hooks_ran: STAY, history_compacted: STAY } },
      },
    },

    tool_use: {
      on: {
        call_checked: [{ guard: 'isRefused', target: 'harness.refused' }, { target: 'harness.schema' }],
        results_sent: { guard: 'skipsGates', target: 'tool_result' },
      },
    },

    harness: {
      initial: 'schema',
      on: { results_sent: { guard: 'skipsGates', target: 'tool_result' } },
      states: {
        schema: {
          on: {
            hooks_ran: [{ guard: 'isRefused', target: 'refused' }, { target: 'hooks' }],
            permission_decided: PERMISSION_GATE,
          },
        },
        hooks: { on: { permission_decided: PERMISSION_GATE } },
        asking: {
          on: { permission_answered: [{ guard: 'isRefused', target: 'refused' }, { target: 'permission' }] },
        },
        permission: { on: { tool_ran: 'run', agent_started: 'delegating' } },
        delegating: { on: { tool_ran: 'run' } },
        run: { on: { hooks_ran: STAY, ...CALL_SETTLED } },
        refused: { on: CALL_SETTLED },
      },
    },

    tool_result: {
      on: {
        ...{ context_added: STAY, mcp_connected: STAY, tasks_advanced: STAY },
        request_sent: 'model',
        turn_ended: 'user',
      },
    },
  },
});
