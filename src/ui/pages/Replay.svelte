<!-- @component `#/replay` opens a transcript and plays it. -->
<script lang="ts" module>
  // While the page's words are still on their way.
  transcripts.warmUp();
</script>

<script lang="ts">
  import { droppedInputs, sampleInputs, servedInputs } from '../player/transcript-inputs.ts';
  import { transcripts, type OpenOptions } from '../player/opened-transcript.svelte.ts';
  import Welcome from '../features/replay/Welcome.svelte';
  import FileDrop from '../kit/FileDrop.svelte';
  import Lazy from '../kit/Lazy.svelte';
  import PageTitle from '../kit/PageTitle.svelte';
  import { route, showInAddress } from '../kit/route.svelte.ts';
  import { allWords } from '../kit/words.svelte.ts';
  import type { Input } from '../player/transcript-client.ts';

  const t = $derived(allWords().replayPage);
  const shown = $derived(transcripts.reading || transcripts.isChoosing ? undefined : transcripts.opened);
  let isNotServed = $state(false);
  let picker: HTMLInputElement;

  const loadPlayer = (): Promise<typeof import('./shared/OpenedTranscript.svelte')> =>
    import('./shared/OpenedTranscript.svelte');

  async function open(inputs: Input[] | Promise<Input[]>, options: OpenOptions): Promise<void> {
    isNotServed = false;
    try {
      const reading = transcripts.read(await inputs, options);
      // It arrives while the worker reads. A failure shows where the player would.
      loadPlayer().catch(() => {});
      await reading;
    } catch (error) {
      transcripts.fail(error);
    }
  }

  /** What the person opens by hand is not what a link to this page named. */
  function openOwn(inputs: Input[] | Promise<Input[]>, isSample: boolean = false): void {
    showInAddress({
      options: { open: undefined, follow: undefined, step: undefined, sample: isSample ? '1' : undefined },
    });
    transcripts.openedFrom = isSample ? 'sample' : undefined;
    void open(inputs, { isSample, showsSummary: true });
  }

  const openText = (text: string): void => openOwn([{ name: t.pasted, blob: new Blob([text]) }]);

  async function openLinked(options: URLSearchParams): Promise<void> {
    const token = options.get('open');
    const source = token ?? (options.has('sample') ? 'sample' : undefined);
    if (source && source !== transcripts.openedFrom) {
      const inputs = token ? await servedInputs(token) : sampleInputs();
      if (!inputs) return void (isNotServed = transcripts.isChoosing = true);
      transcripts.openedFrom = source;
      const before = transcripts.opened;
      const follows = token !== null && options.has('follow');
      await open(inputs, { isSample: !token, showsSummary: !options.has('step') && !follows });
      if (follows && transcripts.opened !== before) transcripts.follow(() => servedInputs(token));
    }
    if (!options.has('step')) return;
    transcripts.opened?.session.inspector.showSummary(false);
    transcripts.opened?.session.seekStep(Number(options.get('step')));
  }

  function choose(folder: boolean): void {
    picker.webkitdirectory = folder;
    picker.click();
    picker.addEventListener('cancel', () => (picker.webkitdirectory = false), { once: true });
  }

  function onPicked(): void {
    if (picker.files?.length) openOwn(droppedInputs(picker.files));
    // So that the same file can be chosen again after it has grown.
    [picker.value, picker.webkitdirectory] = ['', false];
  }

  /** The text never enters the box, which would stall on megabytes of it. */
  function onPaste(event: ClipboardEvent): void {
    const data = event.clipboardData;
    if (shown || !data) return;
    event.preventDefault();
    if (data.files.length > 0) openOwn(droppedInputs(data.files));
    else openText(data.getData('text'));
  }

  void openLinked(route().options);

  $effect(() => {
    if (!shown && !transcripts.reading) transcripts.warmUp();
  });

  $effect(() => () => transcripts.cancel());
</script>

<PageTitle text={shown?.name ?? allWords().replay.title} />
<svelte:window onpaste={onPaste} />
<FileDrop onDrop={(transfer) => openOwn(droppedInputs(transfer))} />

<input type="file" multiple hidden aria-label={t.chooseFiles} bind:this={picker} onchange={onPicked} />
{#if shown}
  {#key shown}<Lazy load={loadPlayer} props={{ opened: shown }} />{/key}
{:else}
  <Welcome
    {isNotServed}
    onChooseFiles={() => choose(false)}
    onChooseFolder={() => choose(true)}
    onSample={() => openOwn(sampleInputs(), true)}
    onText={openText}
  />
{/if}
