<!-- @component One line about any step, fetched when it comes into view. -->
<script lang="ts">
  import type { Queries } from '../../transcripts/replay/queries.ts';
  import { gistOf, roleOfView, titleOf } from './gist.ts';
  import { latest } from './latest.svelte.ts';
  import type { Answering } from './protocol.ts';
  import { replayWords } from './replay-words.ts';

  const { ask, seq }: { ask: Answering<Queries>; seq: number } = $props();
  const step = latest(
    () => [seq],
    (at) => ask.gist(at),
  );
</script>

<span class="clip small">
  {#if step.value}
    <strong data-role={roleOfView(step.value)}>{titleOf(step.value, replayWords())}</strong>
    {gistOf(step.value)}
  {/if}
</span>

<style>
  span {
    display: block;
  }
  strong {
    color: var(--role);
  }
</style>
