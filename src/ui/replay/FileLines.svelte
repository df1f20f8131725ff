<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { FileRow } from './file-rows.ts';
  import { replayWords } from './replay-words.ts';

  const { rows }: { rows: FileRow[] } = $props();
</script>

<VList data={rows} tabindex={0} class="mono">
  {#snippet children(row)}
    {#if row === 'unknown'}<div class="gap unknown muted">{replayWords().file.unknown}</div>
    {:else if row === 'unchanged'}<div class="gap muted">⋮</div>
    {:else}
      <div class={['line', { marked: row.sign }]} data-role={row.sign === '−' ? 'error' : 'tool_result'}>
        <span class="number muted">{row.number}</span><span class="sign">{row.sign}</span><span class="text">
          {row.text}
        </span>
      </div>
    {/if}
  {/snippet}
</VList>

<style>
  .line,
  .gap {
    min-height: 21px;
    font-size: 13px;
    line-height: 21px;
  }
  .line {
    display: grid;
    grid-template-columns: 44px 22px minmax(0, 1fr);
  }
  .gap {
    padding-left: 66px;
  }
  .unknown {
    border-block: 1px dashed var(--line-strong);
    background: var(--sunken);
    font-family: var(--sans);
  }
  .number {
    text-align: right;
    user-select: none;
  }
  .sign {
    color: var(--role);
    text-align: center;
  }
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .marked {
    background: color-mix(in srgb, var(--role) 11%, var(--panel));
  }
</style>
