<!-- @component A file as far as the log shows it, or the diff of this step's edit. -->
<script lang="ts">
  import { relativePath } from '../../transcripts/replay/paths.ts';
  import type CodeView from '../editor/CodeView.svelte';
  import { words } from '../words.ts';
  import { rowsOfContent, rowsOfEdit } from './file-rows.ts';
  import FileLines from './FileLines.svelte';
  import FilePicker from './FilePicker.svelte';
  import { latest } from './latest.svelte.ts';
  import { replayWords } from './replay-words.ts';
  import type { Viewing } from './viewing.svelte.ts';

  const { viewing, editor: Editor }: { viewing: Viewing; editor?: typeof CodeView } = $props();
  const t = $derived(replayWords().file);
  const app = $derived(words().app.file);
  let [showsPicker, wantsDiff, wantsEditor] = $state([false, true, false]);

  const found = latest(
    () => [viewing.frame, viewing.chosenPath],
    async ({ step, editSeq, recentFiles }, chosen) => {
      const edits = editSeq === undefined ? [] : await viewing.ask.edits(editSeq);
      const path = chosen ?? edits[0]?.path ?? recentFiles[0]?.path;
      if (path === undefined) return undefined;
      const file = await viewing.ask.file(path, step.seq);
      const name = file?.name ?? relativePath(path, viewing.outline.summary.cwd) ?? path;
      return {
        name,
        file,
        edits,
        edit: edits.find((each) => each.path === path),
        isMade: editSeq === step.seq || (step.kind === 'handling' && !step.gate),
      };
    },
  );
  const {
    name,
    file,
    edit,
    edits = [],
    isMade,
  } = $derived(found.value ?? ({} as Partial<NonNullable<typeof found.value>>));
  const diff = $derived(wantsDiff ? edit : undefined);
  const isComplete = $derived(diff ? diff.before.complete && diff.after.complete : !!file?.content.complete);

  function caption(): string {
    if (diff) return isMade ? t.made : app.changes.proposed;
    if (!file) return t.notYet;
    if (file.status === 'deleted') return t.deleted;
    return `${isComplete ? t.complete : t.partial} ${file.mayBeStale ? t.stale : ''}`;
  }

  function choose(path: string): void {
    [viewing.chosenPath, showsPicker] = [path, false];
  }
</script>

{#if name === undefined}
  {#if !found.isPending}<p class="head muted">{replayWords().repo.none}</p>{/if}
{:else}
  <div class="pane">
    <div class="head row small">
      <strong class="mono">{name}</strong>
      <span class="caption" data-role={diff ? 'tool_use' : 'none'}>{caption()}</span>
      {#each edits.filter((other) => other !== edit).slice(0, 8) as { path } (path)}
        <button class="button small mono" onclick={() => choose(path)}>± {path.split('/').at(-1)}</button>
      {/each}
      {#if edit}
        <button class="button small" onclick={() => (wantsDiff = !wantsDiff)}>
          {wantsDiff ? app.showFile : app.showDiff}
        </button>
      {/if}
      {#if Editor && isComplete && !wantsEditor}
        <button class="button small" onclick={() => (wantsEditor = true)}>{t.editor}</button>
      {/if}
      <button class="button small" aria-expanded={showsPicker} onclick={() => (showsPicker = !showsPicker)}>
        {t.all}
      </button>
    </div>
    {#if showsPicker}
      <FilePicker {viewing} onChoose={choose} />
    {:else if Editor && isComplete && wantsEditor}
      <Editor
        usesEditor
        path={name}
        text={(diff?.after ?? file?.content)?.parts[0]?.text ?? ''}
        before={diff?.before.parts[0]?.text}
      />
    {:else if diff}
      {#key diff}<FileLines rows={rowsOfEdit(diff)} />{/key}
    {:else if file && file.status !== 'deleted'}
      {#key name}<FileLines rows={rowsOfContent(file.content)} />{/key}
    {/if}
  </div>
{/if}

<style>
  .pane {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .head {
    gap: 2px 8px;
    padding: 6px 14px;
  }
  strong {
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }
  .caption {
    margin-right: auto;
    color: var(--role);
  }
</style>
