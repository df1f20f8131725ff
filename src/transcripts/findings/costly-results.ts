import { estimateTokens } from '../../log/tokens.ts';
import type { Transcript } from '../model.ts';
import type { ContextIndex } from '../replay/context.ts';
import { stepsOf } from '../steps-by-kind.ts';
import { inputTokensOf } from '../usage.ts';
import { labelOf, type FindingOf } from './finding.ts';
import { uncachedPrice, type Pricing } from './rates.ts';

/** A smaller result is not worth a line, however often it was sent. */
const LEAST_TOKENS = 200;
const LISTED = 10;

/** For each step, over the requests that carry it: how many, and what they paid for a token. One without a price makes it NaN. */
function carriersOf(
  transcript: Transcript,
  { previous, request }: ContextIndex,
  pricing: Pricing,
  misses: ReadonlySet<number>,
): { laps: Uint32Array; resendPrice: Float64Array; firstSendExtra: Float64Array } {
  const { length } = previous;
  const isRequest = new Uint8Array(length);
  const [ownResend, ownExtra] = [new Float64Array(length), new Float64Array(length)];
  for (const { seq, model, usage, time } of stepsOf(transcript, 'request')) {
    const prices = usage && pricing.ofRequest(model, usage, time);
    const uncached = prices ? uncachedPrice(usage, prices) : NaN;
    // Some programs cache only the system prompt, and so pay in full for every result.
    const before = transcript.steps[request[previous[seq] ?? -1] ?? -1];
    const sentBefore = before?.kind === 'request' && before.usage ? inputTokensOf(before.usage) : 0;
    const isCached = (usage?.cache_read_input_tokens ?? 0) > sentBefore / 2 && !misses.has(seq);
    const resend = prices && isCached ? prices.cacheRead : uncached;
    isRequest[seq] = 1;
    ownResend[seq] = resend;
    ownExtra[seq] = uncached - resend;
  }
  const laps = new Uint32Array(length);
  const [resendPrice, firstSendExtra] = [new Float64Array(length), new Float64Array(length)];
  for (let seq = length - 1; seq >= 0; seq--) {
    const before = previous[seq] ?? -1;
    if (before < 0) continue;
    laps[before] = (laps[before] ?? 0) + (laps[seq] ?? 0) + (isRequest[seq] ?? 0);
    resendPrice[before] = (resendPrice[before] ?? 0) + (resendPrice[seq] ?? 0) + (ownResend[seq] ?? 0);
    firstSendExtra[before] ||= (isRequest[seq] ? ownExtra : firstSendExtra)[seq] ?? 0;
  }
  return { laps, resendPrice, firstSendExtra };
}

/** The results that cost most, counting every later request that carried them. `misses` are requests that missed the cache. */
export function costlyResults(
  transcript: Transcript,
  context: ContextIndex,
  pricing: Pricing,
  misses: ReadonlySet<number>,
): FindingOf<'costly_result'>[] {
  const { steps, cwd } = transcript;
  const carried = carriersOf(transcript, context, pricing, misses);
  const costs = stepsOf(transcript, 'result').flatMap((step) => {
    const { seq } = step;
    const tokens = estimateTokens(step.block.content);
    const call = tokens >= LEAST_TOKENS && steps[step.call ?? -1];
    const laps = carried.laps[seq];
    const usd = tokens * ((carried.resendPrice[seq] ?? 0) + (carried.firstSendExtra[seq] ?? 0));
    return call && call.kind === 'call' && laps ? { seq, call, tokens, laps, usd } : [];
  });
  const arePriced = costs.every(({ usd }) => !Number.isNaN(usd));
  return costs
    .sort((a, b) => (arePriced ? b.usd - a.usd : b.tokens * b.laps - a.tokens * a.laps))
    .slice(0, LISTED)
    .map(({ call, usd, ...result }) => ({
      kind: 'costly_result',
      ...result,
      ...labelOf(call.block, cwd),
      usd: Number.isNaN(usd) ? undefined : usd,
    }));
}
