<script lang="ts">
  import MessageList from '../inspector/MessageList.svelte';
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
</script>

{#if earlier > 0}<p class="small muted">{replayWords().earlierMessages(earlier)}</p>{/if}
<MessageList
  {turns}
  offset={earlier}
  seq={viewing.seq}
  marked={viewing.markedCall}
  onMark={(id) => (viewing.markedCall = id)}
/>

<style>
  p {
    padding: 8px 14px 0;
  }
</style>
