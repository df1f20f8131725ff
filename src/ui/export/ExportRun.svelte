<!-- @component Exports a lesson's or a sandbox's run as a player. -->
<script lang="ts" module>
  import { ExportDraft } from './draft.svelte.ts';

  /** The notes on a run are still there when its dialog is opened again. */
  let previous: { runFile: string; draft: ExportDraft } | undefined;
</script>

<script lang="ts">
  import { onDestroy } from 'svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { pageWords } from '../replay/page-words.ts';
  import { describeError } from '../replay/replay-words.ts';
  import { TranscriptWorker } from '../replay/worker-client.ts';
  import ExportDialog from './ExportDialog.svelte';

  const { runFile, onClose }: { runFile: string; onClose(): void } = $props();
  const worker = new TranscriptWorker();
  onDestroy(() => worker.close());

  async function read(): Promise<ExportDraft> {
    const { summary } = await worker.ask.read([{ name: 'run.json', blob: new Blob([runFile]) }]);
    if (previous?.runFile !== runFile) previous = { runFile, draft: new ExportDraft(summary.steps - 1) };
    return previous.draft;
  }

  const reading = read();
</script>

{#await reading then draft}
  <ExportDialog ask={worker.ask} {draft} step={0} {onClose} />
{:catch error}
  <Dialog title={pageWords().exporting.title} {onClose}>
    <p class="notice" data-role="error" role="alert">{describeError(error)}</p>
  </Dialog>
{/await}
