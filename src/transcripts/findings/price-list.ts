import { DEFAULT_PRICES, listedPrice, PRICES_DATE } from '../../models/cost/prices.ts';
import type { Transcript } from '../model.ts';
import { stepsOf } from '../steps-by-kind.ts';
import { modelCallsOf } from '../usage.ts';
import { priceKey, type ModelPrice, type PriceList, type Rate } from './rates.ts';

type Table = typeof import('@pydantic/genai-prices');

/** The table does not date itself. This is the day on which that version was published. */
export const PRICE_TABLE = { version: '0.1.13', date: '2026-10-15' };

/** For a call without a time. DeepSeek gives a discount at some hours, midnight among them, and none at this one. */
const UNDATED = `${PRICE_TABLE.date}T08:00:00Z`;

export const loadPriceTable = (): Promise<Table> => import('@pydantic/genai-prices');

/** Anthropic's newest models, which the table does not have yet. */
function ownPrice(model: string): ModelPrice | undefined {
  const price = listedPrice(model, DEFAULT_PRICES);
  if (!price) return undefined;
  const { longPrompt } = price;
  const rate = (base: number): Rate => ({
    base,
    tiers: longPrompt ? [{ start: longPrompt.tokens, price: base * longPrompt.factor }] : [],
  });
  return {
    date: PRICES_DATE,
    input: rate(price.input),
    output: rate(price.output),
    cacheRead: rate(price.cacheRead),
    cacheWrite: rate(price.cacheWrite),
    hourCacheWrite: rate(price.input * 2),
  };
}

/** A tag such as Ollama's `:7b`, a size, or a way of shrinking a model. Bedrock's `:0` is only a version. */
const VARIANT =
  /:[\d.]{0,9}[a-z][\w.-]*$|(?<![a-z\d.])(?:\d[\d.]*b|q\d|distill|gguf|mlx|awq|gptq)(?![a-z\d])/g;

/** The table matches many names by their start, and would give a small or local variant the price of the hosted model. */
function isSameVariant(model: string, listedId: string): boolean {
  const marks = model.toLowerCase().match(VARIANT) ?? [];
  return marks.every((mark) => listedId.toLowerCase().includes(mark));
}

/** Only the data that comes with the package is used. It is never asked to update itself. */
function tablePrice({ calcPrice }: Table, model: string, time: number | undefined): ModelPrice | undefined {
  const timestamp = new Date(time ?? UNDATED);
  const [, vendor, bare = model] = /^([^/]+)\/(.+)$/.exec(model) ?? [];
  const providerId = /(?:^|\.)anthropic\./.test(model) ? 'aws' : vendor;
  const listed = (name: string, provider: string | undefined): ReturnType<Table['calcPrice']> => {
    const entry = calcPrice({}, name, { timestamp, providerId: provider });
    return entry && isSameVariant(bare, entry.model.id) ? entry : null;
  };
  const found = listed(bare, providerId) ?? (vendor === undefined ? null : listed(model, 'openrouter'));
  const rate = (name: string): Rate | undefined => {
    const price = found?.model_price[name];
    if (price === undefined) return undefined;
    return typeof price === 'number' ? { base: price, tiers: [] } : { base: price.base, tiers: price.tiers };
  };
  const input = rate('input_mtok');
  const output = rate('output_mtok');
  if (!input || !output) return undefined;
  const cacheWrite = rate('cache_write_mtok') ?? input;
  return {
    date: PRICE_TABLE.date,
    input,
    output,
    cacheRead: rate('cache_read_mtok') ?? input,
    cacheWrite,
    hourCacheWrite: rate('cache_write_1h_mtok') ?? cacheWrite,
  };
}

/** The prices that a transcript needs, as they were when each request was sent. A model that has none is left out. */
export async function priceListOf(transcript: Transcript): Promise<PriceList> {
  const needed = new Map<string, { model: string; time?: number }>();
  const need = (model: string | undefined, time?: number): void => {
    if (model) needed.set(priceKey(model, time), { model, time });
  };
  for (const { model } of transcript.stated.byModel ?? []) need(model);
  for (const step of stepsOf(transcript, 'request'))
    for (const { model } of modelCallsOf(step)) need(model, step.time);
  const prices: PriceList = [];
  if (needed.size === 0) return prices;
  const table = await loadPriceTable();
  for (const [key, { model, time }] of needed) {
    const price = tablePrice(table, model, time) ?? ownPrice(model);
    if (price) prices.push([key, price]);
  }
  return prices;
}
