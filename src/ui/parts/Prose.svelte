<!-- @component One line or paragraph with `code` and **bold**. Anything else, markup included, stays text. -->
<script lang="ts">
  import { piecesOf, type Piece } from '../../text/markup.ts';
  import Term from './Term.svelte';

  const { text }: { text: string | Piece[] } = $props();
</script>

{#snippet words({ text, term }: Piece)}
  {#if term}<Term {term} {text} />{:else}{text}{/if}
{/snippet}

{#each typeof text === 'string' ? piecesOf(text) : text as piece, index (index)}
  {#if piece.kind === 'code'}<code>{@render words(piece)}</code>
  {:else if piece.kind === 'bold'}<strong>{@render words(piece)}</strong>
  {:else}{@render words(piece)}{/if}
{/each}

<style>
  code {
    padding: 0.05em 0.25em;
    border-radius: 4px;
    background: color-mix(in srgb, currentcolor 8%, transparent);
    overflow-wrap: anywhere;
  }
</style>
