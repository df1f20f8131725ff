<!-- @component The session's runs, to go back to, compare or delete. -->
<script lang="ts">
  import { startLesson } from '../../lessons/start.ts';
  import { own } from '../../models/scripted/script.ts';
  import { newBranch, type Branch, type Session } from '../player/session.svelte.ts';
  import { words } from '../words.ts';
  import { takeoverWords } from './takeover-words.ts';

  const { session, onCompare, onDone }: { session: Session; onCompare(other: Branch): void; onDone(): void } =
    $props();
  const t = $derived(takeoverWords().runs);
  let doomed: string | undefined = $state();
</script>

<h3 class="eyebrow">{t.label}</h3>
<ul>
  {#each session.branches as branch, index (branch.id)}
    {const isCurrent = $derived(branch.id === session.branchId)}
    <li class={['row', { isCurrent }]}>
      <button
        class="name"
        aria-current={isCurrent}
        onclick={() => (isCurrent || session.open(branch, Infinity), onDone())}
      >
        <strong>{t.title(index + 1)}</strong> · {own(t.causes, branch.cause) ?? t.causes.driver}
        <span class="small muted">{words().app.terminal.totals(branch.run.state.totals)}</span>
      </button>
      {#if isCurrent}
        <span class="small muted">{t.onScreen}</span>
      {:else}
        <button class="button small" onclick={() => onCompare(branch)}>{t.compare}</button>
        <button
          class="button small"
          onclick={() => (doomed === branch.id ? session.remove(branch.id) : (doomed = branch.id))}
        >
          {doomed === branch.id ? t.reallyDelete : t.delete}
        </button>
      {/if}
    </li>
  {/each}
</ul>
<div>
  <button
    class="button"
    onclick={() => (session.open(newBranch(startLesson(session.lesson), 'fresh')), onDone())}
  >
    {t.startAfresh}
  </button>
</div>

<style>
  ul {
    padding: 0;
  }
  li {
    padding: 4px 8px;
    border-radius: 8px;
  }
  .isCurrent {
    background: var(--sunken);
  }
  .name {
    flex: 1 1 180px;
  }
  .name span {
    display: block;
  }
</style>
