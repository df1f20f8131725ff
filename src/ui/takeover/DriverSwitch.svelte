<!-- @component Who drives the loop. It can change at any step. -->
<script lang="ts">
  import type { Controller } from '../player/controller.svelte.ts';
  import { words } from '../words.ts';

  const { controller }: { controller: Controller } = $props();
  const t = $derived(words().app.drivers);
  const current = $derived(controller.harnessByHand ? 'harness' : controller.driver);
  const choices = $derived({
    script: () => controller.handOver('script'),
    live: () => controller.goLive(),
    human: () => controller.handOver('human'),
    harness: () => controller.handOver(controller.driver === 'human' ? 'script' : controller.driver, true),
  });
</script>

<div class="segmented" role="group" aria-label={t.label}>
  {#each Object.keys(choices) as (keyof typeof choices)[] as id (id)}
    <button title={t.hints[id]} aria-pressed={current === id} onclick={choices[id]}>
      {t.names[id]}{id === 'live' && controller.driver === 'live' ? ' ⚙' : ''}
    </button>
  {/each}
</div>

<style>
  button {
    padding: 0 8px;
    font-size: 13px;
  }
</style>
