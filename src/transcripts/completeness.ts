import type { Transcript } from './model.ts';
import type { Warning } from './problems.ts';
import { stepsOf } from './steps-by-kind.ts';

/** After these, every call and result is still known. Any other warning may hide one. */
const HARMLESS_WARNINGS: Warning['code'][] = ['joined_records', 'not_utf8'];

/** Whether the run may hold calls that the steps do not show, so that finding nothing in them proves nothing. */
export function mayLackCalls(transcript: Transcript): boolean {
  return (
    transcript.warnings.some(({ code }) => !HARMLESS_WARNINGS.includes(code)) ||
    stepsOf(transcript, 'result').some(({ call }) => call === undefined) ||
    stepsOf(transcript, 'gap').some(({ cause }) => cause === 'sub_agent_missing' || cause === 'out_of_range')
  );
}
