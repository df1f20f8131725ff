import { PHASES } from '../../log/events.ts';
import { STEP_KINDS, type Transcript } from '../model.ts';
import { isError } from './step-text.ts';

export const FLAGS = { error: 1, abandoned: 2, subAgent: 4, image: 8 } as const;

/** One entry a step: 15 bytes in all. */
export interface Timeline {
  /** Indexes `PHASES`. */
  phase: Uint8Array;
  /** Indexes `STEP_KINDS`. */
  kind: Uint8Array;
  /** Bits of `FLAGS`. */
  flags: Uint8Array;
  /** Requests so far, by any agent. */
  lap: Uint32Array;
  /** Milliseconds since 1970, never running backwards; NaN until the first recorded time. */
  time: Float64Array;
}

export function timelineOf({ steps, agents }: Transcript): Timeline {
  const { length } = steps;
  const [phase, kind, flags] = [new Uint8Array(length), new Uint8Array(length), new Uint8Array(length)];
  const timeline = { phase, kind, flags, lap: new Uint32Array(length), time: new Float64Array(length) };
  let [lap, time] = [0, NaN];
  for (const step of steps) {
    const { seq } = step;
    if (step.kind === 'request') lap++;
    if (step.time !== undefined && !(step.time < time)) time = step.time;
    phase[seq] = PHASES.indexOf(step.phase);
    kind[seq] = STEP_KINDS.indexOf(step.kind);
    flags[seq] =
      (isError(step) ? FLAGS.error : 0) |
      (step.abandoned ? FLAGS.abandoned : 0) |
      (step.agentId === agents[0]?.id ? 0 : FLAGS.subAgent) |
      (step.images ? FLAGS.image : 0);
    timeline.lap[seq] = lap;
    timeline.time[seq] = time;
  }
  return timeline;
}
