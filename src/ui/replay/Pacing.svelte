<!-- @component The run's clock and counts so far, and the switch between real and even pacing. -->
<script lang="ts">
  import { words } from '../words.ts';
  import { replayWords } from './replay-words.ts';
  import type { Viewing } from './viewing.svelte.ts';

  const { viewing }: { viewing: Viewing } = $props();
  const t = $derived(replayWords().terminal);
  const times = $derived(viewing.outline.timeline.time);
  const start = $derived(times.find((time) => !Number.isNaN(time)));
  const { totals } = $derived(viewing.frame);
  const { inputTokens, outputTokens } = $derived(totals);

  function clock(milliseconds: number): string {
    const seconds = Math.floor(milliseconds / 1000);
    const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
    return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
  }
</script>

<div class="pacing muted">
  {#if inputTokens !== null && outputTokens !== null}
    <p>{words().app.terminal.totals({ ...totals, inputTokens, outputTokens, estimated: false })}</p>
  {/if}
  {#if start !== undefined && times.at(-1) !== start}
    <div class="row">
      <span title={t.elapsed}>{clock((times[viewing.seq] || start) - start)}</span>
      <label title={t.pacingHint}>
        <input type="checkbox" bind:checked={viewing.realPacing} />{t.realPacing}
      </label>
    </div>
  {/if}
</div>

<style>
  .pacing {
    font-size: 11.5px;
  }
  .row {
    justify-content: space-between;
  }
  label {
    display: flex;
    align-items: center;
    color: var(--ink);
  }
</style>
