<script lang="ts">
  import { untrack } from 'svelte';
  import CodeView from '../editor/CodeView.svelte';
  import { headerTools } from '../header-tools.svelte.ts';
  import Lazy from '../parts/Lazy.svelte';
  import PageTitle from '../parts/PageTitle.svelte';
  import { route, showInAddress } from '../route.svelte.ts';
  import { droppedInputs, sampleInputs, servedInputs } from './inputs.ts';
  import { pageWords } from './page-words.ts';
  import type { Input } from './protocol.ts';
  import { replayWords } from './replay-words.ts';
  import { shelf } from './shelf.svelte.ts';
  import Viewer from './Viewer.svelte';
  import Welcome from './Welcome.svelte';

  const loadExport = (): Promise<typeof import('../export/ExportDialog.svelte')> =>
    import('../export/ExportDialog.svelte');
  const loadContinue = (): Promise<typeof import('./ContinueDialog.svelte')> =>
    import('./ContinueDialog.svelte');

  const t = $derived(pageWords());
  const shown = $derived(shelf.reading || shelf.isChoosing ? undefined : shelf.opened);
  let dialog: 'export' | 'continue' | undefined = $state();
  let isNotServed = $state(false);
  let isDragging = $state(false);
  let picker: HTMLInputElement;

  async function open(inputs: Input[] | Promise<Input[]>, isSample: boolean = false): Promise<void> {
    [dialog, isNotServed] = [undefined, false];
    try {
      await shelf.read(await inputs, isSample);
    } catch (error) {
      shelf.fail(error);
    }
  }

  /** What the person opens by hand is not what a link to this page named. */
  function openOwn(inputs: Input[] | Promise<Input[]>, isSample: boolean = false): void {
    showInAddress('replay', { open: undefined, step: undefined, sample: isSample ? '1' : undefined });
    shelf.openedFrom = isSample ? 'sample' : undefined;
    void open(inputs, isSample);
  }

  const openText = (text: string): void => openOwn([{ name: t.pasted, blob: new Blob([text]) }]);

  async function openLinked(options: URLSearchParams): Promise<void> {
    const token = options.get('open');
    const source = token ?? (options.has('sample') ? 'sample' : undefined);
    if (source && source !== shelf.openedFrom) {
      const inputs = token ? await servedInputs(token) : sampleInputs();
      if (!inputs) return void (isNotServed = shelf.isChoosing = true);
      shelf.openedFrom = source;
      await open(inputs, !token);
    }
    if (options.has('step')) shelf.opened?.viewing.jump(Number(options.get('step')));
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

  const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');

  function onDragOver(event: DragEvent): void {
    if (!hasFiles(event)) return;
    event.preventDefault();
    isDragging = true;
  }

  function onDrop(event: DragEvent): void {
    isDragging = false;
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    openOwn(droppedInputs(event.dataTransfer));
  }

  /** The text never enters the box, which would stall on megabytes of it. */
  function onPaste(event: ClipboardEvent): void {
    const data = event.clipboardData;
    if (shown || !data) return;
    event.preventDefault();
    if (data.files.length > 0) openOwn(droppedInputs(data.files));
    else openText(data.getData('text'));
  }

  const onClose = (): void => (dialog = undefined);

  function show(which: typeof dialog): void {
    shown?.viewing.jump(shown.viewing.seq);
    dialog = which;
  }

  $effect(() => {
    const { page, options } = route();
    if (page === 'replay') untrack(() => openLinked(options));
  });

  $effect(() => {
    if (!shown && !shelf.reading) shelf.warmUp();
  });

  $effect(() => {
    headerTools.snippet = tools;
    return () => {
      if (headerTools.snippet === tools) headerTools.snippet = undefined;
      shelf.cancel();
    };
  });
</script>

<PageTitle text={shown?.name ?? replayWords().title} />
<svelte:window
  ondragenter={onDragOver}
  ondragover={onDragOver}
  ondragleave={() => (isDragging = false)}
  ondrop={onDrop}
  onpaste={onPaste}
/>

{#snippet tools()}
  {#if shown}
    <span class="name clip muted" title={shown.name}>{shown.name}</span>
    <button class="button" onclick={() => (shelf.cancel(), (shelf.isChoosing = true))}>
      {t.openAnother}
    </button>
    <button class="button" onclick={() => show('export')}>{t.export}</button>
  {/if}
{/snippet}

<input type="file" multiple hidden aria-label={t.chooseFiles} bind:this={picker} onchange={onPicked} />
{#if shown}
  <h1 class="visually-hidden">{replayWords().title}: {shown.name}</h1>
  {#key shown}
    {const { viewing, draft, isSample } = untrack(() => shown)}
    <Viewer {viewing} notes={draft.notes} remark={isSample ? t.sampleNote : undefined} editor={CodeView}>
      {#snippet actions()}<button class="button" onclick={() => show('continue')}>
          {t.continue.title}
        </button>{/snippet}
    </Viewer>
  {/key}
  {#if dialog === 'export'}
    <Lazy
      load={loadExport}
      props={{ ask: shown.worker.ask, draft: shown.draft, step: shown.viewing.seq, onClose }}
    />
  {:else if dialog === 'continue'}
    <Lazy load={loadContinue} props={{ opened: shown, onClose }} />
  {/if}
{:else}
  <Welcome
    {isNotServed}
    onChooseFiles={() => choose(false)}
    onChooseFolder={() => choose(true)}
    onSample={() => openOwn(sampleInputs(), true)}
    onText={openText}
  />
{/if}
{#if isDragging}<div class="dragging" aria-hidden="true"></div>{/if}

<style>
  .name {
    max-width: 16vw;
  }
  .dragging {
    position: fixed;
    inset: 6px;
    z-index: 20;
    border: 3px dashed var(--you);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--you) 10%, transparent);
    pointer-events: none;
  }
  @media (max-width: 1100px) {
    .name {
      display: none;
    }
  }
</style>
