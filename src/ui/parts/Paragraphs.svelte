<!-- @component Paragraphs, lists and fenced code. The parent spaces them. -->
<script lang="ts">
  import { blocksOf } from '../../text/markup.ts';
  import Prose from './Prose.svelte';

  const { text }: { text: string } = $props();
</script>

{#each blocksOf(text) as block, index (index)}
  {#if block.kind === 'code'}
    <pre class="notice">{block.text}</pre>
  {:else if block.kind === 'list'}
    <ul>
      {#each block.items as item, at (at)}<li><Prose text={item} /></li>{/each}
    </ul>
  {:else}
    <p><Prose text={block.text} /></p>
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
