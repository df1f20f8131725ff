<!-- @component A file, or a change to it. It is plain text until the editor is wanted and has loaded. -->
<script lang="ts">
  import type { FileView } from '../../../frame/details.ts';
  import type { RepoRow } from '../../../frame/frame.ts';
  import LoadFailure from '../../kit/LoadFailure.svelte';
  import { words } from '../../kit/words.svelte.ts';
  import type { LoadEditor } from './editor.ts';
  import FilePicker from './FilePicker.svelte';
  import PlainCode from './PlainCode.svelte';

  interface Props {
    file: FileView;
    wantsEditor: boolean;
    loadEditor?: LoadEditor;
    listFiles?(): Promise<RepoRow[]>;
    onOpenFile(path: string): void;
    onOpenEditor(): void;
    onEdit?(path: string, text: string): void;
  }

  const { file, wantsEditor, loadEditor, listFiles, onOpenFile, onOpenEditor, onEdit }: Props = $props();
  const MAX_ALSO_CHANGED = 8;
  const t = $derived(words().app.file);
  const opensOnDiff = $derived(!!file.diff && !!file.opensOnDiff);
  let showsDiff = $derived(opensOnDiff);
  let showsPicker = $state(false);
  const code = $derived((showsDiff && file.diff) || file.content);
  const canOpenEditor = $derived(!!loadEditor && code?.text !== undefined);
  const editor = $derived(wantsEditor ? loadEditor : undefined);
  const loading = $derived(editor?.());

  function open(path: string): void {
    showsPicker = false;
    onOpenFile(path);
  }

  function edit(): void {
    if (onEdit) showsDiff = false;
    onOpenEditor();
  }
</script>

{#snippet plain()}
  {#if code}{#key file.path}<PlainCode {code} onClick={onEdit && onOpenEditor} />{/key}{/if}
{/snippet}

<div class="file">
  <div class="top row">
    <strong class="mono">{file.name}</strong>
    <span
      class="small caption"
      data-proposed={(file.isProposed && code === file.diff) || undefined}
      data-role={code && code === file.diff ? 'tool_use' : 'none'}
    >
      {code?.caption}
    </span>
    {#each file.alsoChanged?.slice(0, MAX_ALSO_CHANGED) ?? [] as path (path)}
      <button class="button small mono" onclick={() => open(path)}>± {path.split('/').at(-1)}</button>
    {/each}
    {#if file.diff}
      <button class="button small" onclick={() => (showsDiff = !showsDiff)}>
        {showsDiff ? t.showFile : t.showDiff}
      </button>
    {/if}
    {#if canOpenEditor && !wantsEditor}
      <button class="button small" onclick={edit}>{onEdit ? t.edit : t.openEditor}</button>
    {/if}
    {#if listFiles && file.name}
      <button class="button small" aria-expanded={showsPicker} onclick={() => (showsPicker = !showsPicker)}>
        {t.all}
      </button>
    {/if}
  </div>
  {#if showsPicker && listFiles}
    <FilePicker {file} {listFiles} onChoose={open} />
  {:else if !code}
    <p class="muted">{file.remark}</p>
  {:else if loading && canOpenEditor}
    {#await loading}
      {@render plain()}
    {:then { default: Editor }}
      {#key `${code === file.diff} ${file.path}`}
        <Editor
          path={file.path}
          text={code.text ?? ''}
          before={code.before}
          lines={code.readLines}
          {onEdit}
        />
      {/key}
    {:catch}
      <div class="file"><LoadFailure />{@render plain()}</div>
    {/await}
  {:else}
    {@render plain()}
  {/if}
</div>

<style>
  .file {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .top {
    gap: 2px 8px;
    min-height: 34px;
    padding: 4px 6px 4px 14px;
  }
  strong {
    overflow-wrap: anywhere;
  }
  .caption {
    margin-left: auto;
    color: var(--role);
  }
  p {
    padding: 0 14px;
  }
</style>
