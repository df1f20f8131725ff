import { transition, type StateValue } from 'xstate';
import {
  MAIN_AGENT,
  type BodyOf,
  type EventBody,
  type Phase,
  type Position,
  type RunEvent,
} from '../log/events.ts';
import { initialState, reduce } from '../log/reduce.ts';
import { agentOf, currentCall, type Agent, type RunState } from '../log/state.ts';
import { loopMachine } from './machine.ts';

export type Clock = () => number;

/** An append-only log, with the state after each event. */
export class Run {
  private constructor(
    private readonly log: RunEvent[],
    private readonly states: RunState[],
    private readonly clock: Clock,
  ) {}

  static start(body: BodyOf<'run_started'>, clock: Clock = Date.now): Run {
    const stamp = {
      seq: 0,
      agentId: MAIN_AGENT,
      phase: 'user',
      position: 'user.idle',
      time: clock(),
    } as const;
    const event = { ...body, ...stamp };
    return new Run([event], [initialState(event)], clock);
  }

  /** Rebuilds a run from its events. The machine checks each one, and no tool runs. */
  static restore(events: readonly RunEvent[], clock: Clock = Date.now): Run {
    const [first, ...rest] = events;
    if (first?.type !== 'run_started') throw new Error('A run must begin with a run_started event.');
    const run = new Run([first], [initialState(first)], clock);
    for (const event of rest) run.append(event, event.time);
    return run;
  }

  get events(): readonly RunEvent[] {
    return this.log;
  }

  get state(): RunState {
    return this.stateAt(this.log.length - 1);
  }

  stateAt(seq: number): RunState {
    const state = this.states[seq];
    if (!state) throw new RangeError(`The run has no event ${seq}.`);
    return state;
  }

  /** A new run that shares this one's past, up to and including event `seq`. */
  fork(seq: number): Run {
    return new Run(this.log.slice(0, seq + 1), this.states.slice(0, seq + 1), this.clock);
  }

  append(body: EventBody, time: number = this.clock()): RunEvent {
    const agent = agentOf(this.state);
    const seq = this.log.length;
    const position = positionAfter(agent, body);
    if (!position)
      throw new Error(`Event ${seq}, ${body.type}, cannot happen in the state ${agent.position}.`);
    const phase = position.split('.')[0] as Phase;
    const event: RunEvent = { ...body, seq, agentId: agent.id, phase, position, time };
    const state = reduce(this.state, event);
    this.log.push(event);
    this.states.push(state);
    return event;
  }
}

/** XState ignores an illegal event in silence, so legality is asked first. */
function positionAfter(agent: Agent, event: EventBody): Position | undefined {
  const call = event.type === 'call_checked' ? agent.calls[agent.callIndex + 1] : currentCall(agent);
  if ('callId' in event && event.callId !== undefined && event.callId !== call?.use.id) return undefined;
  const [phase = '', child] = agent.position.split('.');
  const snapshot = loopMachine.resolveState({
    value: child ? { [phase]: child } : phase,
    context: {
      uncheckedCalls: agent.calls.length - agent.callIndex - 1,
      stopping: agent.stopping !== undefined,
    },
  });
  if (!snapshot.can(event)) return undefined;
  const value: StateValue = transition(loopMachine, snapshot, event)[0].value;
  return (typeof value === 'string' ? value : Object.entries(value).flat().join('.')) as Position;
}
