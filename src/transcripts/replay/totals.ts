import type { Transcript } from '../model.ts';
import { countUpTo, stepsOf } from '../steps-by-kind.ts';
import { inputTokensOf, modelCallsOf } from '../usage.ts';
import { errorsOf } from './step-text.ts';

/** So far, by all agents. Tokens are as recorded, and `null` until the log has recorded any. */
export interface RunningTotals {
  requests: number;
  calls: number;
  errors: number;
  inputTokens: number | null;
  outputTokens: number | null;
}

/** Returns a lookup by step. */
export function runningTotals(transcript: Transcript): (seq: number) => RunningTotals {
  const requests = stepsOf(transcript, 'request');
  const calls = stepsOf(transcript, 'call');
  const errors = errorsOf(transcript);
  let inputTokens: number | null = null;
  let outputTokens: number | null = null;
  const tokens = requests.map((request) => {
    for (const { usage } of modelCallsOf(request)) {
      inputTokens = (inputTokens ?? 0) + inputTokensOf(usage);
      outputTokens = (outputTokens ?? 0) + usage.output_tokens;
    }
    return { inputTokens, outputTokens };
  });
  return (seq) => {
    const sent = countUpTo(requests, seq);
    return {
      requests: sent,
      calls: countUpTo(calls, seq),
      errors: countUpTo(errors, seq),
      ...(tokens[sent - 1] ?? { inputTokens: null, outputTokens: null }),
    };
  };
}
