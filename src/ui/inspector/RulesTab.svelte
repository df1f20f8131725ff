<!-- @component What decided this step, over the rules in force. -->
<script lang="ts">
  import type { Call } from '../../log/state.ts';
  import Prose from '../parts/Prose.svelte';
  import type { Session } from '../player/session.svelte.ts';
  import RulesInForce from '../rules/RulesInForce.svelte';
  import { words } from '../words.ts';
  import type { InspectorFocus } from './focus.svelte.ts';
  import { inspectorWords } from './inspector-words.ts';

  const { session, focus, call }: { session: Session; focus: InspectorFocus; call?: Call } = $props();
  const ROLES = { allow: 'tool_result', ask: 'tool_use', deny: 'error' };
  const runs = $derived(session.event.type === 'hooks_ran' ? session.event.runs : []);
  const parts = $derived(
    session.event.type === 'permission_decided' ? (session.event.verdict.parts ?? []) : [],
  );
</script>

{#if runs.length > 0 || parts.length > 1}
  <div class="stack">
    {#each runs as { command, stdin, stdout, stderr, exitCode }, index (index)}
      <dl class="notice mono" data-role={exitCode === 2 ? 'error' : 'harness'}>
        {#each Object.entries( { $: command, exit: exitCode ?? inspectorWords().hookTimedOut, stdout, stderr, stdin } ) as [name, value] (name)}
          {#if value !== ''}<dt>{name}</dt>
            <dd>{value}</dd>{/if}
        {/each}
      </dl>
    {/each}
    {#each parts.length > 1 ? parts : [] as part, index (index)}
      <p class="small" data-role={ROLES[part.decision]}>
        <span class="badge">{part.decision}</span>
        <Prose text={words().policy.verdict(part)} />
      </p>
    {/each}
  </div>
{/if}
<div class="rules">
  <RulesInForce state={session.state} verdict={call?.verdict} onOpenFile={(path) => focus.openFile(path)} />
</div>

<style>
  .stack {
    gap: 5px;
    padding: 10px 12px 0;
  }
  .rules {
    padding: 6px;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 10px;
    font-size: 12px;
  }
  dt {
    color: var(--muted);
  }
</style>
