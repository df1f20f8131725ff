<script lang="ts">
  import type { StepKind } from '../../transcripts/model.ts';
  import type CodeView from '../editor/CodeView.svelte';
  import Tabs from '../inspector/Tabs.svelte';
  import { words } from '../words.ts';
  import FilePane from './FilePane.svelte';
  import MessagesPane from './MessagesPane.svelte';
  import { replayWords } from './replay-words.ts';
  import RequestPane from './RequestPane.svelte';
  import SearchPane from './SearchPane.svelte';
  import StepPane from './StepPane.svelte';
  import type { Tab, Viewing } from './viewing.svelte.ts';

  const { viewing, editor }: { viewing: Viewing; editor?: typeof CodeView } = $props();
  /** These have words that are not in `messages`. */
  const OUTSIDE_MESSAGES: StepKind[] = ['api_error', 'hook', 'notice'];

  const t = $derived(replayWords());
  const app = $derived(words().app.inspector);
  const { warnings } = $derived(viewing.outline.summary);
  const tabs: { id: Tab; label: string }[] = $derived([
    { id: 'messages', label: app.tabs.messages },
    { id: 'step', label: t.tabs.step },
    { id: 'request', label: app.tabs.request },
    { id: 'file', label: app.tabs.file },
    { id: 'search', label: t.tabs.search },
    ...(warnings.length > 0 ? [{ id: 'warnings', label: t.tabs.warnings(warnings.length) } as const] : []),
  ]);

  const current = $derived.by((): Tab => {
    if (viewing.pinnedTab) return viewing.pinnedTab;
    const { step, editSeq } = viewing.frame;
    if (editSeq !== undefined) return 'file';
    return step.images || OUTSIDE_MESSAGES.includes(step.kind) ? 'step' : 'messages';
  });
</script>

<Tabs label={app.label} {tabs} {current} onChoose={(tab) => (viewing.pinnedTab = tab)}>
  {#snippet corner()}
    <label class="small muted" title={app.pinHint}>
      <input
        type="checkbox"
        checked={!!viewing.pinnedTab}
        onchange={() => (viewing.pinnedTab = viewing.pinnedTab ? undefined : current)}
      />{app.pin}
    </label>
  {/snippet}
  {#if current === 'messages'}<MessagesPane {viewing} />
  {:else if current === 'step'}<StepPane {viewing} />
  {:else if current === 'request'}<RequestPane {viewing} />
  {:else if current === 'file'}<FilePane {viewing} {editor} />
  {:else if current === 'search'}<SearchPane {viewing} />
  {:else}
    <ul class="stack">
      {#each warnings as warning, index (index)}<li>{t.problem(warning)}</li>{/each}
    </ul>
  {/if}
</Tabs>

<style>
  label {
    display: flex;
    align-items: center;
    padding-right: 6px;
    white-space: nowrap;
  }
  ul {
    gap: 4px;
    padding: 10px 14px 10px 30px;
    overflow-wrap: anywhere;
  }
</style>
