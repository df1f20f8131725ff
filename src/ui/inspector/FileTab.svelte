<script lang="ts">
  import { canHoldFile, shortPath, textFile } from '../../log/files.ts';
  import CodeView from '../editor/CodeView.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import { words } from '../words.ts';
  import { changeOf } from './file-view.ts';
  import type { InspectorFocus } from './focus.svelte.ts';

  const { controller, focus }: { controller: Controller; focus: InspectorFocus } = $props();
  const t = $derived(words().app.file);
  const session = $derived(controller.session);
  const path = $derived(focus.path ?? '');
  const entry = $derived(session.state.files.get(path));
  const change = $derived(changeOf(path, session));
  const outcome = $derived(
    session.event.type === 'tool_ran' && session.event.outcome.details?.path === path
      ? session.event.outcome
      : undefined,
  );
  const isHidden = $derived(controller.driver === 'human' && !session.state.seenFiles.has(path));
  let showsDiff = $derived(!!change && change.kind !== 'sinceStart');

  function edit(editedPath: string, text: string): void {
    const old = session.state.files.get(editedPath);
    const isExecutable = (old?.kind === 'text' && old.executable) || text.startsWith('#!');
    controller.edit({
      [editedPath]: isExecutable ? { kind: 'text', text, executable: true } : textFile(text),
    });
  }
</script>

<div class="file">
  <div class="top row">
    <strong class="mono clip">{isHidden ? '' : shortPath(path)}</strong>
    {#if !isHidden}
      <span class="small clip" data-role={showsDiff ? 'tool_use' : 'none'}>
        {showsDiff && change
          ? t.changes[change.kind]
          : !entry
            ? canHoldFile(session.state.files, path)
              ? t.missing
              : ''
            : outcome?.details?.lines
              ? t.wasRead
              : ''}
      </span>
      {#if change}
        <button class="button small" aria-pressed={showsDiff} onclick={() => (showsDiff = !showsDiff)}>
          {showsDiff ? t.showFile : t.showDiff}
        </button>
      {/if}
      {#if !focus.wantsEditor}<button
          class="button small"
          onclick={() => ((showsDiff = false), focus.openFile(path))}
        >
          {t.edit}
        </button>{/if}
    {/if}
  </div>
  {#if isHidden}
    <p class="muted">{t.hidden}</p>
  {:else if !entry && !canHoldFile(session.state.files, path)}
    <p class="muted">{t.noRoom}</p>
  {:else if entry && entry.kind !== 'text'}
    <p class="muted">{entry.kind === 'link' ? `→ ${entry.target}` : t.notText}</p>
  {:else}
    <CodeView
      {path}
      text={showsDiff && change ? change.after : (entry?.text ?? '')}
      before={showsDiff ? change?.before : undefined}
      lines={outcome?.details?.lines}
      usesEditor={focus.wantsEditor}
      onWantEditor={() => focus.openFile(path)}
      onEdit={edit}
    />
  {/if}
</div>

<style>
  .file {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .top {
    flex-wrap: nowrap;
    min-height: 34px;
    padding: 4px 6px 4px 14px;
  }
  span {
    margin-left: auto;
    color: var(--role);
  }
  p {
    padding: 0 14px;
  }
  @media (max-width: 700px) {
    .top {
      flex-wrap: wrap;
    }
  }
</style>
