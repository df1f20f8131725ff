<!-- @component What the learner can do when the run has stalled, or when they play the model or the harness. -->
<script lang="ts">
  import { agentOf } from '../../log/state.ts';
  import { resultsOf } from '../../loop/results.ts';
  import type { Controller } from '../player/controller.svelte.ts';
  import ReplyForm from './ReplyForm.svelte';
  import ResultsForm from './ResultsForm.svelte';
  import { takeoverWords } from './takeover-words.ts';

  const { controller }: { controller: Controller } = $props();
  const t = $derived(takeoverWords().move);
  const session = $derived(controller.session);
  const { event } = $derived(session);
  const agent = $derived(agentOf(session.state));
  const handWritten = $derived(
    agent.error?.status === 400 ? session.latest((each) => each.type === 'results_sent') : undefined,
  );
  let writesResults = $derived(controller.move === 'results');

  function takeOver(how: () => void): void {
    session.seekStep(session.stepIndex - 1);
    how();
  }

  function mendResults(seq: number): void {
    session.fork(seq - 1, 'results_sent');
    controller.harnessByHand = true;
  }
</script>

<div class="part stack">
  {#if controller.move === 'reply'}
    {#key event}<ReplyForm tools={agent.preamble.tools} onSend={(intent) => controller.reply(intent)} />{/key}
  {:else if controller.move === 'retry'}
    <pre class="notice" data-role="error">{agent.error?.status ?? ''} {agent.error?.message}</pre>
    <div class="row">
      {#if handWritten?.type === 'results_sent' && handWritten.byHand}
        <button class="button primary" onclick={() => mendResults(handWritten.seq)}>{t.mendResults}</button>
      {:else}
        <button class="button primary" onclick={() => controller.next()}>{t.retry}</button>
      {/if}
      {#if controller.driver === 'live'}<button
          class="button"
          onclick={() => (controller.showsLiveSettings = true)}
        >
          {t.settings}
        </button>{/if}
    </div>
  {:else if event.type === 'model_replied' && event.script?.offScript}
    <div class="row">
      <button class="button" onclick={() => takeOver(() => controller.handOver('human'))}>
        {t.beTheModel}
      </button>
      <button class="button" onclick={() => takeOver(() => controller.goLive())}>{t.goLive}</button>
    </div>
  {:else if writesResults}
    {#key event}
      <ResultsForm
        initial={resultsOf(agent).map((result, index) =>
          agent.calls[index]?.outcome
            ? result
            : { type: 'tool_result', tool_use_id: result.tool_use_id, content: '' },
        )}
        onSend={(results) => controller.act({ type: 'results_sent', results, byHand: true })}
      />
    {/key}
  {:else}
    <div class="row">
      {#if controller.move === 'answer'}
        <button
          class="button primary"
          onclick={() => controller.answer({ choice: 'yes' }).then(() => controller.next())}
        >
          {t.runIt}
        </button>
      {/if}
      <button class="button" onclick={() => (writesResults = true)}>{t.writeResult}</button>
    </div>
  {/if}
</div>
