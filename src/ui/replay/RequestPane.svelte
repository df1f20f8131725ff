<!-- @component The latest request: the real one where the log holds it, and otherwise one that says it is rebuilt. -->
<script lang="ts">
  import { download } from '../download.ts';
  import { latest } from './latest.svelte.ts';
  import { replayWords } from './replay-words.ts';
  import type { Viewing } from './viewing.svelte.ts';

  const { viewing }: { viewing: Viewing } = $props();
  const t = $derived(replayWords().request);
  const requestSeq = $derived(viewing.frame.request?.seq);
  const request = latest(
    () => [requestSeq],
    (seq) => (seq === undefined ? undefined : viewing.ask.request(seq)),
  );
  const json = (value: unknown): string => JSON.stringify(value, undefined, 2);

  async function save(seq: number): Promise<void> {
    try {
      download(`request-${seq}.json`, await viewing.ask.wholeRequest(seq));
    } catch (error) {
      viewing.trouble = error;
    }
  }
</script>

<div class="stack">
  {#if request.value}
    {const { seq, rebuilt, params, system, tools, messages, messageCount } = $derived(request.value)}
    <div class="head small">
      <span class="badge" data-role={rebuilt ? 'tool_use' : 'tool_result'}>
        {rebuilt ? t.rebuilt : t.real}
      </span>
      <p>{rebuilt ? t.rebuiltHint : t.realHint}</p>
      <button class="button small" onclick={() => save(seq)}>{t.save}</button>
    </div>
    {#if system}<details>
        <summary>{t.system}</summary>
        <pre>{system}</pre>
      </details>
    {:else}<p class="small muted">{t.noSystem}</p>{/if}
    {#if tools}<details>
        <summary>{t.tools(tools.length)}</summary>
        <pre>{json(tools)}</pre>
      </details>
    {:else}<p class="small muted">{t.noTools}</p>{/if}
    {#if messageCount > messages.length}<p class="small muted">
        {t.last(messages.length, messageCount)}
      </p>{/if}
    <pre>{json({ ...params, messages })}</pre>
  {:else if requestSeq === undefined}
    <p class="muted">{t.none}</p>
  {/if}
</div>

<style>
  .stack {
    gap: 4px;
    padding: 8px 14px 12px;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  .head p {
    flex: 1 1 200px;
  }
  summary {
    min-height: 24px;
  }
  pre {
    padding: 6px 9px;
    border-radius: 7px;
    background: var(--sunken);
    font-size: 12px;
  }
</style>
