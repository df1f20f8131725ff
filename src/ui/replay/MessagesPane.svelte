<script lang="ts">
  import MessageList from '../inspector/MessageList.svelte';
  import { reveal } from '../inspector/reveal.ts';
  import { replayWords } from './replay-words.ts';
  import type { Viewing } from './viewing.svelte.ts';

  const { viewing }: { viewing: Viewing } = $props();
  const earlier = $derived(viewing.frame.messageCount - viewing.frame.turns.length);
  // The list knows the harness's words only by their source, and shows them all alike.
  const turns = $derived(
    viewing.frame.turns.map(({ role, entries }) => ({
      role,
      entries: entries.map((entry) => ({
        ...entry,
        origin: entry.origin === 'harness' ? ('task' as const) : entry.origin,
      })),
    })),
  );

  // One message of a real log can hold a dozen blocks, so its start is not where the step is.
  let list: HTMLElement;
  $effect(() => {
    const added = turns.length > 0 && !viewing.markedCall && list.querySelector<HTMLElement>('.new');
    if (added) reveal(added);
  });
</script>

{#if earlier > 0}<p class="small muted">{replayWords().earlierMessages(earlier)}</p>{/if}
<div class={{ unnumbered: earlier > 0 }} bind:this={list}>
  <MessageList
    {turns}
    seq={viewing.seq}
    marked={viewing.markedCall}
    onMark={(id) => (viewing.markedCall = id)}
  />
</div>

<style>
  p {
    padding: 8px 14px 0;
  }
  /* The list counts from 0, which is wrong for the end of a conversation. */
  .unnumbered :global(h3 .muted) {
    display: none;
  }
</style>
