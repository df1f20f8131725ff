import type { RunEvent } from '../log/events.ts';
import type { Run } from '../loop/run.ts';
import type { Lesson } from './lesson.ts';
import { matches } from './matcher.ts';

/** Whether the learner stops at an event. A gate that a lesson hides is still passed, but shows only if it objects. */
export function isStep(event: RunEvent, { gates }: Lesson['show']): boolean {
  if (event.type === 'call_checked') return gates.includes('schema') || event.refusal !== undefined;
  if (event.type === 'permission_decided')
    return gates.includes('permission') || event.verdict.decision !== 'allow';
  if (event.type === 'setup_changed') return Object.keys(event.setup).join() !== 'maxLaps';
  return event.type !== 'tasks_advanced' || event.notice !== undefined;
}

/** The first note that fits. */
export function noteAt({ notes }: Lesson, run: Run, seq: number): Lesson['notes'][number] | undefined {
  return notes.find(({ when }) => matches(when, run, seq));
}

/** A prediction is asked once, at the first step that fits. */
export function predictionAt({ predictions, show }: Lesson, run: Run, seq: number): string | undefined {
  return predictions.find(
    ({ when }) =>
      matches(when, run, seq) &&
      run.events.find((event) => isStep(event, show) && matches(when, run, event.seq))?.seq === seq,
  )?.id;
}
