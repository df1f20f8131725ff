<script lang="ts">
  import { callsIn } from '../../lessons/matcher.ts';
  import { turnsOf } from '../../log/history.ts';
  import { agentOf } from '../../log/state.ts';
  import Lazy from '../parts/Lazy.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import { words } from '../words.ts';
  import FileTab from './FileTab.svelte';
  import type { InspectorFocus } from './focus.svelte.ts';
  import MessageList from './MessageList.svelte';
  import Tabs from './Tabs.svelte';

  const { controller, focus, canPin }: { controller: Controller; focus: InspectorFocus; canPin: boolean } =
    $props();
  const LOADERS = {
    request: () => import('./RequestTab.svelte'),
    tools: () => import('./ToolsTab.svelte'),
    rules: () => import('./RulesTab.svelte'),
    cost: () => import('../cost/CostView.svelte'),
    machine: () => import('./MachineTab.svelte'),
  };

  const t = $derived(words().app.inspector);
  const session = $derived(controller.session);
  const tab = $derived(focus.tab);
  const tabs = $derived(
    [...new Set([...session.lesson.show.tabs, tab])].map((id) => ({ id, label: t.tabs[id] })),
  );
  const agent = $derived(agentOf(session.state, session.event.agentId));
</script>

<Tabs label={t.label} {tabs} current={tab} onChoose={(id) => focus.openTab(id)}>
  {#snippet corner()}
    {#if canPin}
      <button
        class={['button small', { primary: focus.pinned }]}
        title={t.pinHint}
        aria-pressed={!!focus.pinned}
        onclick={() => (focus.pinned = focus.pinned ? undefined : tab)}
      >
        {t.pin}
      </button>{/if}
  {/snippet}
  {#if tab === 'messages'}
    <MessageList
      turns={turnsOf(agent.history)}
      seq={session.cursor}
      marked={session.markedCall}
      onMark={(id) => (session.markedCall = id)}
    />
  {:else if tab === 'file'}
    <FileTab {controller} {focus} />
  {:else if tab === 'request'}
    <Lazy load={LOADERS.request} props={{ session }} />
  {:else if tab === 'tools'}
    <Lazy load={LOADERS.tools} props={{ controller }} />
  {:else if tab === 'rules'}
    <Lazy load={LOADERS.rules} props={{ session, focus, call: callsIn(session.event, session.state)[0] }} />
  {:else if tab === 'cost'}
    <Lazy
      load={LOADERS.cost}
      props={{ run: session.run, seq: session.cursor, onSeek: (seq: number) => session.seek(seq) }}
    />
  {:else}
    <Lazy load={LOADERS.machine} props={{ position: agent.position }} />
  {/if}
</Tabs>
