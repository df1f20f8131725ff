<!-- @component Says what a sandbox made from this step lacks, then opens it. -->
<script lang="ts">
  import { Run } from '../../loop/run.ts';
  import { continueFrom, type Continuation } from '../../transcripts/run/continue.ts';
  import Dialog from '../parts/Dialog.svelte';
  import { openInSandbox } from '../sandbox/open.ts';
  import { pageWords } from './page-words.ts';
  import { describeError } from './replay-words.ts';
  import type { Opened } from './shelf.svelte.ts';

  const { opened, onClose }: { opened: Opened; onClose(): void } = $props();
  const t = $derived(pageWords().continue);
  const { seq } = $derived(opened.viewing);
  let failure: unknown = $state.raw();

  const prepare = async (): Promise<Continuation> => continueFrom(await opened.worker.ask.startingPoint(seq));

  async function open({ events, missing }: Continuation): Promise<void> {
    try {
      await openInSandbox(Run.restore(events), {
        title: t.runTitle(opened.name, seq),
        missing: missing.map(t.missing),
      });
    } catch (error) {
      failure = error;
    }
  }
</script>

{#snippet problem(error: unknown)}<p class="notice" data-role="error" role="alert">
    {describeError(error)}
  </p>{/snippet}

<Dialog title={t.title} {onClose}>
  {#await prepare()}
    <p role="status">{t.working}</p>
  {:then continuation}
    <p>{t.lead}</p>
    <ul class="stack">
      {#each continuation.missing as missing (missing.code)}<li>{t.missing(missing)}</li>{/each}
    </ul>
    {#if failure}{@render problem(failure)}{/if}
    <button class="button primary" onclick={() => open(continuation)}>{t.open}</button>
  {:catch error}
    {@render problem(error)}
  {/await}
</Dialog>

<style>
  ul {
    gap: 4px;
    padding-left: 1.2em;
    overflow-wrap: anywhere;
  }
</style>
