<!-- @component Exports a lesson's or a sandbox's run as a player. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Session } from '../../../session/session.ts';
  import Dialog from '../../kit/Dialog.svelte';
  import { allWords } from '../../kit/words.svelte.ts';
  import { describeTranscriptError } from '../../player/errors.ts';
  import { runFileOf } from '../../player/run-download.ts';
  import { TranscriptWorker } from '../../player/transcript-client.ts';
  import { exportDraft } from './draft.ts';
  import ExportDialog from './ExportDialog.svelte';

  const { session, path, onClose }: { session: Session; path: string; onClose(): void } = $props();
  const { id, run } = untrack(() => session.branches.current);
  const draft = exportDraft(untrack(() => `${path}/${id}`));
  const worker = new TranscriptWorker();
  onDestroy(() => worker.close());

  const reading = worker
    .read([{ name: 'run.json', blob: new Blob([untrack(() => runFileOf(session, run))]) }])
    .then(({ ask, outline }) => ({ ask, last: outline.summary.steps - 1 }));
</script>

{#await reading then { ask, last }}
  <ExportDialog {ask} {draft} {last} step={0} {onClose} />
{:catch error}
  <Dialog title={allWords().replayPage.exporting.title} {onClose}>
    <p class="notice" data-role="error" role="alert">{describeTranscriptError(error)}</p>
  </Dialog>
{/await}
