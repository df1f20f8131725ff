<!-- @component The latest request and its reply, as JSON. -->
<script lang="ts">
  import { agentOf, requestOf } from '../../log/state.ts';
  import type { Session } from '../player/session.svelte.ts';
  import { inspectorWords } from './inspector-words.ts';
  import JsonView from './JsonView.svelte';

  const { session }: { session: Session } = $props();
  const t = $derived(inspectorWords().request);

  const sent = $derived(
    session.latest((event) => event.type === 'request_sent' && event.agentId === session.event.agentId),
  );
  const request = $derived(
    requestOf(agentOf(session.run.stateAt((sent ?? session.event).seq), session.event.agentId)),
  );
  const outcome = $derived(
    sent && sent.seq < session.cursor
      ? session.run.events
          .slice(sent.seq, session.cursor + 1)
          .find(({ type }) => type === 'model_replied' || type === 'model_failed')
      : undefined,
  );
  const reply = $derived(
    outcome?.type === 'model_replied'
      ? outcome.reply
      : outcome?.type === 'model_failed'
        ? outcome.error
        : undefined,
  );
  let side: 'request' | 'reply' = $derived(outcome?.seq === session.cursor ? 'reply' : 'request');

  const newestMessage = (lines: string[]): number =>
    request.messages.length > 0 ? lines.lastIndexOf('    {') : -1;
</script>

<div class="top row">
  <div class="segmented small">
    <button aria-pressed={side === 'request'} onclick={() => (side = 'request')}>{t.request}</button>
    <button aria-pressed={side === 'reply'} disabled={!reply} onclick={() => (side = 'reply')}>
      {t.reply}
    </button>
  </div>
  <span class="small muted">{!sent ? t.notSent : request.model === 'simulated' ? t.simulated : t.live}</span>
</div>
{#if side === 'reply' && reply}
  <JsonView value={reply} marked={session.markedCall} />
{:else}
  <JsonView value={request} from={newestMessage} marked={session.markedCall} />
{/if}

<style>
  .top {
    position: sticky;
    top: 0;
    flex-wrap: nowrap;
    padding: 4px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    line-height: 1.25;
  }
</style>
