<!-- @component One line or paragraph with `code` and **bold**. Anything else, markup included, stays text. -->
<script lang="ts">
  import { piecesOf } from '../../text/markup.ts';

  const { text }: { text: string } = $props();
</script>

{#each piecesOf(text) as piece, index (index)}
  {#if piece.kind === 'code'}<code>{piece.text}</code>
  {:else if piece.kind === 'bold'}<strong>{piece.text}</strong>
  {:else}{piece.text}{/if}
{/each}

<style>
  code {
    padding: 0.05em 0.25em;
    border-radius: 4px;
    background: color-mix(in srgb, currentcolor 8%, transparent);
    overflow-wrap: anywhere;
  }
</style>
