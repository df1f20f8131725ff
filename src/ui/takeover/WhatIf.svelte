<script lang="ts">
  import Compare from '../compare/Compare.svelte';
  import type { InspectorFocus } from '../inspector/focus.svelte.ts';
  import Dialog from '../parts/Dialog.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import type { Branch } from '../player/session.svelte.ts';
  import ChangeForm, { CHANGES } from './ChangeForm.svelte';
  import RunList from './RunList.svelte';
  import { takeoverWords } from './takeover-words.ts';

  const { controller, focus, onClose }: { controller: Controller; focus: InspectorFocus; onClose(): void } =
    $props();
  const t = $derived(takeoverWords());
  const session = $derived(controller.session);
  let kind: (typeof CHANGES)[number] = $state('prompt');
  let other: Branch | undefined = $state.raw();
  const pair = $derived(session.branches.filter(({ id }) => id === other?.id || id === session.branchId));

  const sideOf = (branch: Branch): { title: string; run: Branch['run'] } => ({
    title: t.runs.title(session.branches.indexOf(branch) + 1),
    run: branch.run,
  });
</script>

{#if pair[0] && pair[1]}
  {const [a, b] = $derived([pair[0], pair[1]])}
  <Dialog title={t.runs.comparison} wide {onClose}>
    <Compare
      a={sideOf(a)}
      b={sideOf(b)}
      onSeek={(which, seq) => (session.open(which === 'a' ? a : b, seq), onClose())}
    />
  </Dialog>
{:else}
  <Dialog title={t.whatIf.title(session.stepIndex)} {onClose}>
    <div class="row kinds" role="group" aria-label={t.whatIf.choose}>
      {#each CHANGES as each (each)}
        <button
          class={['button small', { primary: each === kind }]}
          aria-pressed={each === kind}
          onclick={() => (kind = each)}
        >
          {t.whatIf.kinds[each]}
        </button>
      {/each}
    </div>
    {#key kind}<ChangeForm {kind} {controller} {focus} onDone={onClose} />{/key}
    <hr />
    <RunList {session} onCompare={(branch) => (other = branch)} onDone={onClose} />
  </Dialog>
{/if}

<style>
  .kinds {
    gap: 5px;
  }
  hr {
    width: 100%;
    margin: 4px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
