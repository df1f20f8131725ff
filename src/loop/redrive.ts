import { MAIN_AGENT, type EventBody, type RunEvent } from '../log/events.ts';
import type { Ports } from './ports.ts';
import type { Run } from './run.ts';
import { step } from './step.ts';

/** Something the person did, and at which event. Everything else in a scripted run follows from these. */
export interface Input {
  seq: number;
  body: EventBody;
}

export function isByPerson(event: RunEvent): boolean {
  switch (event.type) {
    case 'user_message':
      return event.agentId === MAIN_AGENT;
    case 'model_replied':
      return event.driver === 'human';
    case 'permission_decided':
    case 'results_sent':
      return event.byHand === true;
    default:
      return ['permission_answered', 'files_edited', 'setup_changed', 'restarted', 'interrupted'].includes(
        event.type,
      );
  }
}

export function inputsOf(events: readonly RunEvent[]): Input[] {
  return events.filter(isByPerson).map(({ seq, agentId, phase, position, time, ...body }) => ({ seq, body }));
}

/** Runs on to `length` events, with the person doing what they did before. Throws if an input no longer fits. */
export async function redrive(
  run: Run,
  inputs: readonly Input[],
  length: number,
  ports: Ports,
): Promise<void> {
  const bySeq = new Map(inputs.map(({ seq, body }) => [seq, body]));
  while (run.events.length < length) {
    const body = bySeq.get(run.events.length) ?? (await step(run.state, ports));
    if (!body)
      throw new Error(`The run waits for the person at event ${run.events.length}, where it did not before.`);
    run.append(body);
  }
}
