<!-- @component Every file that the log has shown so far. -->
<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { words } from '../words.ts';
  import { rowOfFile } from './file-rows.ts';
  import { latest } from './latest.svelte.ts';
  import type { Viewing } from './viewing.svelte.ts';

  const { viewing, onChoose }: { viewing: Viewing; onChoose(path: string): void } = $props();
  const t = $derived(words().app.repo);
  const files = latest(
    () => [viewing.seq],
    (seq) => viewing.ask.files(seq),
  );
  let filter = $state('');
  const rows = $derived(
    (files.value ?? [])
      .filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()))
      .map(rowOfFile),
  );
</script>

<div class="picker">
  <input class="input" type="search" aria-label={t.filter} placeholder={t.filter} bind:value={filter} />
  <VList data={rows}>
    {#snippet children({ path, name, status })}
      <button onclick={() => onChoose(path)}>
        <span class="mono clip">{name}</span><span class="small muted">{t.status[status]}</span>
      </button>
    {/snippet}
  </VList>
</div>

<style>
  .picker {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    padding: 0 14px;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
    height: 26px;
    white-space: nowrap;
    outline-offset: -2px;
  }
</style>
