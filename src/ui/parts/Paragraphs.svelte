<!-- @component Paragraphs, lists and fenced code. The parent spaces them. With `terms`, glossary terms open their definitions. -->
<script lang="ts">
  import { termMarker } from '../../text/mark-terms.ts';
  import { blocksOf, piecesOf } from '../../text/markup.ts';
  import Prose from './Prose.svelte';

  const { text, terms = false }: { text: string; terms?: boolean } = $props();
  const blocks = $derived.by(() => {
    const read = terms ? termMarker() : piecesOf;
    return blocksOf(text).map((block) => ({
      ...block,
      lines: block.kind === 'code' ? [] : (block.kind === 'list' ? block.items : [block.text]).map(read),
    }));
  });
</script>

{#each blocks as block, index (index)}
  {#if block.kind === 'code'}
    <pre class="notice">{block.text}</pre>
  {:else if block.kind === 'list'}
    <ul>
      {#each block.lines as line, at (at)}<li><Prose text={line} /></li>{/each}
    </ul>
  {:else}
    <p><Prose text={block.lines.flat()} /></p>
  {/if}
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }
  ul {
    padding-left: 1.2em;
  }
  pre {
    font-size: 0.82em;
  }
</style>
