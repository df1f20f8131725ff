<!-- @component What each lap sent and got back, and its price. Laps after the cursor are faint and not counted. -->
<script lang="ts">
  import { barsOf, dollars, PARTS, sumOf } from '../../../frame/run/cost-bars.ts';
  import { lapsOf } from '../../../models/cost/laps.ts';
  import { listedPrice } from '../../../models/cost/prices.ts';
  import { asIfCached, billFor, isFree } from '../../../models/cost/spend.ts';
  import { tokenCount } from '../../../text/numbers.ts';
  import { allWords } from '../../kit/words.svelte.ts';
  import type { TabProps } from '../tab.ts';
  import { prices } from './prices.ts';
  import PriceTable from './PriceTable.svelte';

  const { harness, evidence, onSeek }: TabProps = $props();
  const { seq } = $derived(harness.event);
  const t = $derived(allWords().cost);

  /** A bar is a button, so it needs this many pixels to be hit. */
  const NARROWEST_BAR = 26;

  let chartWidth = $state(0);
  const isCachingNoted = $derived(!!evidence?.caching);
  let assumesCache = $derived(isCachingNoted);

  const counted = $derived(lapsOf(harness.events));
  const hasLive = $derived(counted.some(({ isLive }) => isLive));
  const laps = $derived(assumesCache && !hasLive ? counted.map(asIfCached) : counted);
  const soFar = $derived(laps.filter((lap) => lap.seq <= seq));
  const columns = $derived(
    [soFar.slice(-1), soFar].map((some) => ({
      tokens: sumOf(some),
      bill: billFor(some, prices.rows, hasLive ? undefined : prices.assumedModel),
      isEstimate: some.some((lap) => lap.isEstimate),
    })),
  );
  const bars = $derived(barsOf(laps, Math.floor(chartWidth / NARROWEST_BAR)));
  const tallest = $derived(Math.max(1, ...bars.map(({ total }) => total)));
  const lapsPerBar = $derived(bars[0]?.lastLap ?? 1);
  const unpriced = $derived(
    [...new Set(laps.filter(({ isLive, isLocal }) => isLive && !isLocal).map(({ model }) => model))].filter(
      (model) => !listedPrice(model, prices.rows),
    ),
  );
</script>

<div class="cost stack">
  {#if laps.length === 0}
    <p class="muted">{t.empty}</p>
  {:else}
    <div class="overview">
      <figure>
        <figcaption class="eyebrow">{t.chart(lapsPerBar)}</figcaption>
        <div class="bars" bind:clientWidth={chartWidth}>
          {#each bars as { firstLap, lastLap, tokens, total, seq: barSeq }, index (firstLap)}
            {const label = $derived(
              t.bar(
                firstLap,
                lastLap,
                PARTS.map((part) => `${t.parts[part]} ${tokens[part]}`),
              ),
            )}
            <button
              class={{ ahead: barSeq > seq }}
              aria-current={firstLap <= soFar.length && soFar.length <= lastLap}
              aria-label={label}
              title={label}
              onclick={() => onSeek(barSeq)}
            >
              <span class="room">
                <span class="bar" style:height="{(total / tallest) * 100}%">
                  {#each PARTS.filter((part) => tokens[part] > 0) as part (part)}
                    <span class={part} style:flex-grow={tokens[part]}></span>
                  {/each}
                </span>
              </span>
              <span class="number">{laps.length < 100 || index % 3 === 0 ? firstLap : ''}</span>
            </button>
          {/each}
        </div>
      </figure>
      <table class="small">
        <thead>
          <tr>
            <td></td>
            <th scope="col">{t.lastLap}</th>
            <th scope="col">{t.soFar}</th>
          </tr>
        </thead>
        <tbody>
          {#each PARTS.toReversed() as part (part)}
            <tr>
              <th scope="row"><span class="swatch {part}"></span>{t.parts[part]}</th>
              {#each columns as { tokens, isEstimate }, index (index)}
                <td>{tokenCount(tokens[part], isEstimate && tokens[part] > 0)}</td>
              {/each}
            </tr>
          {/each}
          <tr class="price">
            <th scope="row">{hasLive ? t.price : t.wouldCost}</th>
            {#each columns as { bill }, index (index)}<td>{dollars(bill)}</td>{/each}
          </tr>
        </tbody>
      </table>
    </div>

    {#if hasLive}
      <p class="small muted">
        {t.counted}
        {laps.some(({ isEstimate }) => isEstimate) ? t.partlyEstimated : ''}
        {laps.some((lap) => isFree(lap, prices.rows)) ? t.local : ''}
      </p>
      {#each unpriced as model (model)}<p class="small">{t.unpriced(model)}</p>{/each}
    {:else}
      <div class="row small">
        <span class="muted">{t.estimated}</span>
        <label class="row">
          {t.pricedAs}
          <select class="input" bind:value={() => prices.assumedModel, (model) => prices.assume(model)}>
            {#each prices.rows as { model } (model)}<option>{model}</option>{/each}
          </select>
        </label>
        <label class="row"><input type="checkbox" bind:checked={assumesCache} />{t.withCache}</label>
      </div>
    {/if}
  {/if}
  <PriceTable {unpriced} />
</div>

<style>
  .cost {
    gap: 6px;
    max-height: 100%;
    padding: 8px 14px;
    overflow: auto;
  }
  .overview {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
  }
  figure {
    flex: 100 1 150px;
    min-width: 0;
  }
  .bars {
    display: flex;
    height: 112px;
    margin-top: 4px;
  }
  /* There the table goes below, and both must fit the panel. */
  @media (max-width: 700px) {
    .bars {
      height: 66px;
    }
  }
  .bars button {
    display: grid;
    flex: 0 1 52px;
    grid-template: 1fr 16px / minmax(0, 1fr);
    min-width: 0;
    padding: 2px 3px 0;
    border-radius: 6px;
  }
  .bars button:hover,
  [aria-current='true'] {
    background: var(--sunken);
  }
  .room {
    position: relative;
  }
  .bar {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
    overflow: hidden;
    border-radius: 3px;
  }
  .bar span {
    min-height: 2px;
  }
  .ahead .bar {
    opacity: 0.25;
  }
  .number {
    justify-self: center;
    color: var(--muted);
    font-size: 11px;
  }
  [aria-current='true'] .number {
    color: var(--ink);
    font-weight: 700;
  }
  .cached {
    background: repeating-linear-gradient(135deg, var(--line-strong) 0 2px, var(--panel) 2px 4px);
  }
  .resent {
    background: light-dark(var(--harness), var(--line-strong));
  }
  .fresh {
    background: var(--you);
  }
  .output {
    background: var(--model);
  }
  .swatch {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 2px;
  }
  table {
    flex: 1 0 auto;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th {
    font-weight: 400;
    text-align: left;
  }
  td,
  thead th {
    padding-left: 14px;
    text-align: right;
  }
  thead th {
    color: var(--muted);
  }
  .price > * {
    border-top: 1px solid var(--line);
    font-weight: 600;
  }
  label.row {
    gap: 4px;
  }
  select {
    width: auto;
    max-width: 200px;
    min-height: 24px;
    padding: 0 4px;
  }
</style>
