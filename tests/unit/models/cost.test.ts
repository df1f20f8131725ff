import { expect, test } from 'vitest';
import { inputOf, lapsOf } from '../../../src/models/cost/laps.ts';
import { DEFAULT_PRICES, listedPrice, priceOf } from '../../../src/models/cost/prices.ts';
import { asIfCached, billFor, spentUsd, usdOf } from '../../../src/models/cost/spend.ts';
import { call, harness } from '../../support/harness.ts';
import { liveRun, read } from '../../support/mock-api-run.ts';

const usage = (input, written, cached, output) => ({
  input_tokens: input,
  cache_creation_input_tokens: written,
  cache_read_input_tokens: cached,
  output_tokens: output,
});

test('live laps split the real usage, and are priced by the table', async () => {
  const { api, run, ask } = await liveRun();
  api.queue(
    { calls: [read('a.txt')], usage: usage(10, 990, 0, 50) },
    { calls: [read('b.txt')], usage: usage(0, 210, 990, 40) },
    { text: 'The cache expired.', usage: usage(1300, 0, 0, 10) },
  );
  await ask();
  expect(lapsOf(run.events)).toMatchObject([
    { cached: 0, resent: 0, fresh: 1000, output: 50, isEstimate: false },
    { cached: 990, resent: 10, fresh: 200, output: 40 },
    { cached: 0, resent: 1200, fresh: 100, output: 10 },
  ]);
  const perMillion = 1310 * 2 + 1200 * 2.5 + 990 * 0.1 + 100 * 10;
  expect(spentUsd(run.events, DEFAULT_PRICES)).toBeCloseTo(perMillion / 1e6, 10);
});

test('with caching on, a live lap reads the whole request before it from the cache', async () => {
  const { api, run, ask } = await liveRun();
  api.queue({ thinking: 'Hm.', calls: [read('a.txt')] });
  await ask();
  const [first, second] = lapsOf(run.events);
  expect(second).toMatchObject({ cached: inputOf(first), resent: 0 });
});

test('simulated laps are estimates that cost nothing, and each sends the one before again', async () => {
  const { run, turn } = harness({ 'a.txt': '汉'.repeat(1000) });
  await turn([call('Read', { file_path: 'a.txt' })]);
  const [first, second] = lapsOf(run.events);
  expect(second).toMatchObject({ isEstimate: true, isLive: false, cached: 0, resent: inputOf(first) });
  expect(second.fresh).toBeGreaterThan(1000);
  expect(asIfCached(second)).toMatchObject({ cached: second.resent, resent: 0, cacheWritten: second.fresh });
  expect(spentUsd(run.events, DEFAULT_PRICES)).toBe(0);
  expect(billFor([first], DEFAULT_PRICES, 'claude-opus-5-6')).toEqual({
    usd: (first.fresh * 4 + first.output * 20) / 1e6,
    isEstimate: true,
  });

  await turn([]);
  expect(lapsOf(run.events)).toHaveLength(3);
  expect(lapsOf(run.events)).toEqual(lapsOf([...run.events]));
});

test('a tool switch spoils the cache, compacting drops the history, and a restart makes everything new', async () => {
  const { run, turn } = harness({ 'a.txt': '汉'.repeat(1000) });
  const latest = () => lapsOf(run.events).at(-1);
  await turn([call('Read', { file_path: 'a.txt' })]);
  run.append({ type: 'setup_changed', setup: { flags: { tools: ['Read'] } } });
  await turn([]);
  expect(latest().resent).toBeGreaterThan(1000);
  expect(asIfCached(latest()).cached).toBe(0);
  await turn([], { prompt: '/compact' });
  await turn([]);
  expect(latest().resent).toBeLessThan(1000);
  expect(latest().fresh).toBeGreaterThan(0);
  run.append({ type: 'restarted' });
  await turn([]);
  expect(latest().resent).toBe(0);
});

test.each([
  ['a model with no price', { model: 'local-coder' }, undefined],
  ['an endpoint that reports no usage', {}, null],
  ['an endpoint that reports zeros', {}, usage(0, 0, 0, 0)],
])('the spending cap still stops %s', async (_, options, reported) => {
  const { api, run, ask, last } = await liveRun(options);
  api.queue(...Array(20).fill({ calls: [read('a.txt')], usage: reported }));
  await ask({ isOverBudget: () => spentUsd(run.events, DEFAULT_PRICES) >= 0.01 });
  expect(last().reason).toBe('spend_cap');
});

test('finds a price under a dated or prefixed id, and charges the highest rates without one', () => {
  expect(listedPrice('anthropic/claude-haiku-4-5-20251001', DEFAULT_PRICES).input).toBe(1);
  expect(priceOf('claude-haiku-4', [])).toMatchObject({ input: 8, output: 40 });
});

test('a long prompt pays its higher rate', () => {
  const lap = (fresh) => ({ cached: 0, resent: 0, cacheWritten: 0, fresh, output: 0 });
  const haiku = priceOf('claude-haiku-5-5', DEFAULT_PRICES);
  expect(usdOf(lap(100_000), haiku)).toBeCloseTo(0.01);
  expect(usdOf(lap(200_000), haiku)).toBeCloseTo(0.1);
});
