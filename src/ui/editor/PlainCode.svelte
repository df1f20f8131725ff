<script lang="ts">
  import { reveal } from '../inspector/reveal.ts';
  import type { CodeProps } from './CodeView.svelte';
  import type { Row } from './diff-rows.ts';

  const { text, before, lines, onWantEditor }: CodeProps & { onWantEditor?(): void } = $props();
  const WINDOW = 300;
  let differ: typeof import('./diff-rows.ts') | undefined = $state.raw();

  $effect(() => {
    if (before !== undefined) import('./diff-rows.ts').then((loaded) => (differ = loaded));
  });

  const rows: Row[] = $derived(
    before !== undefined && differ
      ? differ.diffRows(before, text)
      : text
          .replace(/\n$/, '')
          .split('\n')
          .map((line, index) => ({ number: index + 1, sign: '', pieces: [{ text: line }] })),
  );
  const isRead = ({ number }: Row): boolean => !!lines && number >= lines[0] && number <= lines[1];
  const first = $derived(Math.max(rows.findIndex((row) => row.sign !== '' || isRead(row)) - WINDOW / 10, 0));
</script>

<!-- The Edit button does the same for the keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<div
  class="code mono"
  data-scrolls
  tabindex="0"
  onclick={() => getSelection()?.isCollapsed && onWantEditor?.()}
  {@attach (node) => void (rows && reveal(node.querySelector('.marked') ?? node))}
>
  {#if first > 0}<div class="line muted"><span class="number">⋮</span></div>{/if}
  {#each rows.slice(first, first + WINDOW) as row, index (index)}
    <div
      class={['line', { marked: row.sign !== '' || isRead(row) }]}
      data-role={row.sign === '−' ? 'error' : 'tool_result'}
    >
      <span class="number muted">{row.number}</span>
      <span class="sign">{row.sign}</span>
      <span class="text">
        {#each row.pieces as piece, at (at)}<span class={{ changed: piece.isChanged }}>
            {piece.text}
          </span>{/each}
      </span>
    </div>
  {/each}
  {#if rows.length > first + WINDOW}<div class="line muted"><span class="number">⋮</span></div>{/if}
</div>

<style>
  .code {
    overflow: auto;
    font-size: 13px;
    line-height: 21px;
    outline-offset: -2px;
  }
  .line {
    display: grid;
    grid-template-columns: 38px 22px minmax(0, 1fr);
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
  .changed {
    border-radius: 3px;
    background: color-mix(in srgb, var(--role) 26%, var(--panel));
  }
</style>
