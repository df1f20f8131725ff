/** Usage as any vendor, proxy or framework spells it. They mix each other's names, so a figure is found by name alone. */
import { count, fields, isFields, objects, type Fields } from '../json.ts';
import type { RecordedUsage } from '../model.ts';
import { inclusiveUsage } from './content.ts';
import { specialTier } from './price-tier.ts';
import type { Recorder } from './recorder.ts';

/** Names are compared in lower case, without underscores. LangChain puts a service tier before its own. */
const CACHE_FIGURES = {
  read: /^(?:(?:priority|flex)?cacheread|(?:num)?cached|promptcachehit|cachedcontent)(?:input)?(?:tokens|tokencount)?$/,
  written: /^cache(?:creation|write)(?:input)?(?:tokens|tokencount)?$/,
  forMinutes: /^ephemeral5minputtokens$/,
  forAnHour: /^ephemeral1hinputtokens$/,
  /** What is left of the input, which follows from the others. */
  rest: /^(?:promptcachemiss|nocache|uncached)(?:input)?tokens$/,
};
type CacheFigure = keyof typeof CACHE_FIGURES;
const FIGURE_NAMES = Object.keys(CACHE_FIGURES) as CacheFigure[];
/** Anthropic's and Bedrock's names, which stand beside an input that leaves the cache out. */
const BESIDE_INPUT = /^cache_?(?:read|creation|write)_?input_?tokens$/i;
const LEVELS_SEARCHED = 3;

/** Every key with its value, nested ones too. */
function entriesOf(holder: Fields, levels: number = LEVELS_SEARCHED): [string, unknown][] {
  return Object.entries(holder).flatMap(([key, value]): [string, unknown][] =>
    isFields(value) && levels > 0 ? entriesOf(value, levels - 1) : [[key, value]],
  );
}

/** A proxy gives one figure under several names, and leaves some of them at 0, so the largest counts. */
function cacheFigures(
  recorder: Recorder,
  entries: [string, unknown][],
): Partial<Record<CacheFigure, number>> {
  const figures: Partial<Record<CacheFigure, number>> = {};
  for (const [key, value] of entries) {
    const tokens = count(value);
    if (tokens === undefined) continue;
    const name = key.replaceAll('_', '').toLowerCase();
    const figure = FIGURE_NAMES.find((each) => CACHE_FIGURES[each].test(name));
    if (figure) figures[figure] = Math.max(figures[figure] ?? 0, tokens);
    else if (tokens > 0 && /cach|ephemeral/.test(name) && !/cost|discount|price/.test(name))
      recorder.skipUnknown(`usage ${key}`);
  }
  return figures;
}

/** Reasoning is billed as output. Most vendors count it inside; xAI's total shows that it is apart. */
function withReasoning(usage: Fields, input: number, output: number | undefined): number | undefined {
  const reasoning = count(entriesOf(usage).find(([key]) => /^reasoning(?:_?tokens)?$/i.test(key))?.[1]) ?? 0;
  const total = count(usage.total_tokens ?? usage.totalTokens);
  return output !== undefined && total === input + output + reasoning ? output + reasoning : output;
}

function tierIn(entries: [string, unknown][]): string | undefined {
  for (const [key, value] of entries) {
    if (key === 'speed' && value === 'fast') return value;
    if ((key === 'priority' || key === 'flex') && count(value)) return key;
    if (key === 'service_tier' && specialTier(value)) return specialTier(value);
  }
  return undefined;
}

/**
 * Also notes a cost that the usage states, and warns of a cache figure in an unknown spelling.
 * `original` is the vendor's own usage, where a framework keeps it beside a version that may have lost some of it.
 */
export function anyUsage(recorder: Recorder, value: unknown, original?: unknown): RecordedUsage | undefined {
  const usage = fields(value);
  const prompt = usage.prompt_tokens ?? usage.promptTokens;
  const input = prompt ?? usage.input_tokens ?? usage.inputTokens;
  const output =
    usage.completion_tokens ?? usage.completionTokens ?? usage.output_tokens ?? usage.outputTokens;
  if (count(input) === undefined && count(output) === undefined)
    return original === undefined ? undefined : anyUsage(recorder, original);

  const entries = [...entriesOf(usage), ...entriesOf(fields(original))];
  const { read = 0, written: stated, forMinutes = 0, forAnHour = 0 } = cacheFigures(recorder, entries);
  const written = Math.max(stated ?? 0, forMinutes + forAnHour);
  const bedrockHour = count(objects(usage.cacheDetails).find(({ ttl }) => ttl === '1h')?.inputTokens);
  const isCacheBeside = prompt === undefined && Object.keys(usage).some((key) => BESIDE_INPUT.test(key));
  const whole = (count(input) ?? 0) + (isCacheBeside ? read + written : 0);
  const cost = usage.cost ?? fields(original).cost;
  recorder.addStated('costUsd', count(fields(cost).total_cost ?? cost));
  const figures = inclusiveUsage(whole, withReasoning(usage, whole, count(output)), read, written || stated);
  return figures && { ...figures, hourCacheTokens: forAnHour || bedrockHour, tier: tierIn(entries) };
}
