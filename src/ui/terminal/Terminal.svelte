<script lang="ts">
  import { MAIN_AGENT } from '../../log/events.ts';
  import { agentOf } from '../../log/state.ts';
  import { callAtGate } from '../../loop/gates.ts';
  import { modeOf } from '../../loop/harness-view.ts';
  import { nextMode } from '../../policy/settings.ts';
  import type { Controller } from '../player/controller.svelte.ts';
  import { draftText } from '../stage/cards-of-run.ts';
  import { words } from '../words.ts';
  import { linesOf } from './lines.ts';
  import PromptBox from './PromptBox.svelte';
  import Question from './Question.svelte';
  import TerminalLines from './TerminalLines.svelte';

  const { controller, showsControls }: { controller: Controller; showsControls: boolean } = $props();
  const TODO_SIGNS = { pending: '☐', in_progress: '▸', completed: '☑' };

  const t = $derived(words().app.terminal);
  const session = $derived(controller.session);
  const lines = $derived(linesOf(session.run.events.slice(0, session.cursor + 1), t));
  const mode = $derived(modeOf(session.state, agentOf(session.state, MAIN_AGENT)));

  const cycleMode = (): Promise<void> =>
    controller.act(async (state) => ({
      type: 'setup_changed',
      setup: { mode: nextMode(modeOf(state, agentOf(state, MAIN_AGENT))) },
    }));
</script>

<TerminalLines {lines} marked={session.markedCall} onMark={(id) => (session.markedCall = id)}>
  {#each (session.atEnd && controller.draft) || [] as block, index (index)}
    <p class={['draft', { muted: block.type !== 'text' }]}>
      {block.type === 'tool_use' ? `${block.name} ` : ''}{draftText(block).slice(-1500)}
    </p>
  {/each}
  {#if session.state.todos.length > 0}
    <ul aria-label={words().app.stage.checklist}>
      {#each session.state.todos as { content, activeForm, status }, index (index)}
        <li class={{ muted: status === 'completed' }}>
          {TODO_SIGNS[status]}
          {status === 'in_progress' ? activeForm : content}
        </li>
      {/each}
    </ul>
  {/if}
  {#if controller.busy && !controller.draft}<p class="working muted">{t.working}</p>{/if}
  {#if controller.move === 'answer'}
    {#key session.cursor}
      <Question call={callAtGate(session.state).call} onAnswer={(answer) => controller.answer(answer)} />
    {/key}
  {/if}

  {#snippet footer()}
    <div class="footer">
      <PromptBox {controller} onCycleMode={showsControls ? cycleMode : undefined} />
      <div class="status muted">
        {#if showsControls}
          <button title="{words().policy.modes[mode]} (Shift+Tab)" onclick={cycleMode}>
            {t.mode}: {mode} ⇄
          </button>
          {#if controller.move === 'prompt' && session.cursor > 0}
            <button title={t.restartHint} onclick={() => controller.act({ type: 'restarted' })}>
              {t.restart} ↻
            </button>
          {/if}
        {/if}
        <span>{t.totals(session.state.totals)}</span>
      </div>
    </div>
  {/snippet}
</TerminalLines>

<style>
  .draft {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  /* Most steps are done before it shows. */
  .working {
    position: absolute;
    visibility: hidden;
    animation: appear 0s 500ms forwards !important;
  }
  @keyframes appear {
    to {
      position: static;
      visibility: visible;
    }
  }
  ul {
    padding: 0;
    list-style: none;
  }
  .footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }
  .status {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    font-size: 11.5px;
  }
  button {
    min-height: 24px;
    color: var(--ink);
  }
</style>
