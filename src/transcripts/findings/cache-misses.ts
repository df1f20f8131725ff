import type { StepOf, Transcript } from '../model.ts';
import { stepsOf } from '../steps-by-kind.ts';
import { inputTokensOf } from '../usage.ts';
import type { CacheMissCause, FindingOf } from './finding.ts';
import { uncachedPrice, type Pricing } from './rates.ts';

/** Providers cache in blocks, so a smaller loss is no miss. */
const LEAST_TOKENS = 2048;
const LEAST_SHARE = 0.25;
const LIFETIME_MINUTES = { usual: 5, long: 60 };

/** An agent's latest request, and what has happened since. */
interface Latest {
  request: StepOf<'request'>;
  lifetime: number;
  since?: 'compaction' | 'rewind';
}

function causeOf(
  { preambles }: Transcript,
  latest: Latest,
  request: StepOf<'request'>,
  minutes: number,
): CacheMissCause {
  if (latest.since === 'compaction') return 'compaction';
  if (latest.request.model !== request.model) return 'model';
  if (minutes > latest.lifetime) return 'pause';
  const before = preambles[latest.request.preamble ?? -1];
  const now = preambles[request.preamble ?? -1];
  const hasChanged =
    before?.system !== now?.system || JSON.stringify(before?.tools) !== JSON.stringify(now?.tools);
  return before && now && hasChanged ? 'preamble' : (latest.since ?? 'unknown');
}

/** Tokens that the request before left in the cache, and that this one paid for afresh. */
function lostTokens({ usage: before }: StepOf<'request'>, { usage }: StepOf<'request'>): number {
  if (!before || !usage) return 0;
  const stored = (before.cache_read_input_tokens ?? 0) + (before.cache_creation_input_tokens ?? 0);
  const expected = Math.min(stored, inputTokensOf(usage));
  const lost = expected - (usage.cache_read_input_tokens ?? 0);
  return lost >= Math.max(LEAST_TOKENS, expected * LEAST_SHARE) ? lost : 0;
}

/** The largest first. */
export function cacheMisses(transcript: Transcript, pricing: Pricing): FindingOf<'cache_miss'>[] {
  const misses: FindingOf<'cache_miss'>[] = [];
  const byAgent = new Map<string, Latest>();
  for (const step of stepsOf(transcript, 'request', 'session', 'compaction', 'rewind')) {
    const latest = byAgent.get(step.agentId);
    if (step.kind === 'session') byAgent.delete(step.agentId);
    if (latest && (step.kind === 'compaction' || step.kind === 'rewind')) latest.since ??= step.kind;
    if (step.kind !== 'request' || !step.usage || inputTokensOf(step.usage) === 0) continue;
    const { seq, usage, time } = step;
    const isLong = usage.cache_creation_input_tokens
      ? usage.hourCacheTokens
      : latest?.lifetime === LIFETIME_MINUTES.long;
    byAgent.set(step.agentId, { request: step, lifetime: LIFETIME_MINUTES[isLong ? 'long' : 'usual'] });
    const tokens = latest ? lostTokens(latest.request, step) : 0;
    if (!latest || tokens === 0) continue;
    const minutes = ((time ?? NaN) - (latest.request.time ?? NaN)) / 60_000;
    const cause = causeOf(transcript, latest, step, minutes);
    const prices = pricing.ofRequest(step.model, usage, time);
    misses.push({
      kind: 'cache_miss',
      seq,
      cause,
      tokens,
      minutes: cause === 'pause' ? Math.round(minutes) : undefined,
      usd: prices && tokens * (uncachedPrice(usage, prices) - prices.cacheRead),
    });
  }
  return misses.sort((a, b) => b.tokens - a.tokens);
}
