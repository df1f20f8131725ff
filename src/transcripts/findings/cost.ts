import type { ModelUsage, StepOf, Transcript } from '../model.ts';
import { stepsOf } from '../steps-by-kind.ts';
import { inputTokensOf, modelCallsOf } from '../usage.ts';
import { usdOfUsage, type Pricing } from './rates.ts';

export interface CostShare {
  /** The model's id or the agent's name. Absent for a model that the log does not name, and for the main agent. */
  name?: string;
  /** Its first request. */
  seq: number;
  tokens: number;
  /** Of the tokens that have a price. `null` if none has. */
  usd: number | null;
  hasUnpriced: boolean;
}

export interface Cost {
  /** At list prices, of all that has one. */
  usd: number | null;
  /** Some tokens have no price, or a sub-agent's file is missing, so the real sum is higher. */
  isPartial: boolean;
  /** The replies record only a part of the totals, so the agents' shares add up to less. */
  areAgentsPartial: boolean;
  priceDates: string[];
  /** The dearest first. */
  byModel: CostShare[];
  byAgent: CostShare[];
}

class Shares {
  private readonly shares = new Map<string | undefined, CostShare>();

  add(name: string | undefined, seq: number, { usage }: ModelUsage, usd: number | undefined): void {
    const tokens = inputTokensOf(usage) + usage.output_tokens;
    if (tokens === 0) return;
    const share = this.shares.get(name) ?? { name, seq, tokens: 0, usd: null, hasUnpriced: false };
    this.shares.set(name, share);
    share.tokens += tokens;
    if (usd === undefined) share.hasUnpriced = true;
    else share.usd = (share.usd ?? 0) + usd;
  }

  ranked(): CostShare[] {
    return [...this.shares.values()].sort((a, b) => (b.usd ?? 0) - (a.usd ?? 0) || b.tokens - a.tokens);
  }
}

function usdOfCall(
  { model, usage }: ModelUsage,
  time: number | undefined,
  pricing: Pricing,
): number | undefined {
  const prices = pricing.ofRequest(model, usage, time);
  return prices && usdOfUsage(usage, prices);
}

/** Nothing, if no part of it has a price. */
export function usdOfLap(request: StepOf<'request'>, pricing: Pricing): number | undefined {
  const known = modelCallsOf(request).flatMap((call) => usdOfCall(call, request.time, pricing) ?? []);
  return known.length > 0 ? known.reduce((sum, usd) => sum + usd) : undefined;
}

/** Prices each model call by its own model and its own use of the cache. */
export function costOf(transcript: Transcript, pricing: Pricing): Cost {
  const { agents, stated } = transcript;
  const names = new Map(agents.map(({ id, name }) => [id, name]));
  const requests = stepsOf(transcript, 'request');
  const models = new Shares();
  const byAgent = new Shares();
  for (const request of requests)
    for (const call of modelCallsOf(request)) {
      const usd = usdOfCall(call, request.time, pricing);
      byAgent.add(names.get(request.agentId), request.seq, call, usd);
      if (!stated.byModel) models.add(call.model, request.seq, call, usd);
    }
  const firstRequests = new Map(
    stated.byModel && requests.toReversed().map(({ model, seq }) => [model, seq]),
  );
  for (const total of stated.byModel ?? []) {
    const prices = pricing.ofTotal(total);
    const usd = total.costUsd ?? (prices && usdOfUsage(total.usage, prices));
    models.add(total.model, firstRequests.get(total.model) ?? requests[0]?.seq ?? 0, total, usd);
  }
  const byModel = models.ranked();
  const priced = byModel.flatMap(({ usd }) => usd ?? []);
  const lacksAgent = stepsOf(transcript, 'gap').some(({ cause }) => cause === 'sub_agent_missing');
  return {
    usd: priced.length > 0 ? priced.reduce((sum, usd) => sum + usd) : null,
    isPartial: lacksAgent || byModel.some(({ hasUnpriced }) => hasUnpriced),
    areAgentsPartial: stated.byModel !== undefined,
    priceDates: pricing.dates,
    byModel,
    byAgent: byAgent.ranked(),
  };
}
