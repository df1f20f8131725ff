<!-- @component The lesson's goals, checked against the run on screen, with hints and a solution to watch. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explainTry } from '../../../lessons/explain-try.ts';
  import type { Lesson } from '../../../lessons/lesson.ts';
  import {
    callsTowardsPar,
    checkGoals,
    stageOfChallenge,
    startChallenge,
    watchSolution,
    type Standing,
  } from '../../../session/challenge.ts';
  import type { Session } from '../../../session/session.ts';
  import Paragraphs from '../../kit/Paragraphs.svelte';
  import { preferences } from '../../kit/preferences.svelte.ts';
  import Prose from '../../kit/Prose.svelte';
  import { allWords } from '../../kit/words.svelte.ts';
  import ChallengeControls from './ChallengeControls.svelte';

  const { session }: { session: Session } = $props();
  const UNCHECKED: Standing = { met: [], outcome: 'open' };
  const t = $derived(allWords().challenge);
  const { lesson, text } = $derived(session);
  const challenge = $derived(lesson.challenge as NonNullable<Lesson['challenge']>);
  const stage = $derived(stageOfChallenge(session));
  const hasBegun = $derived(stage === 'begun');
  const current = $derived(session.branches.current);
  const end = $derived(session.branches.run.state);
  let standing = $state.raw(UNCHECKED);
  let section: HTMLElement;
  let hintsShown = $state(0);
  const { met, unseen } = $derived(standing);
  const isSolved = $derived(standing.outcome !== 'open');

  $effect(() => {
    void [current, end];
    let isCurrent = true;
    void untrack(() => checkGoals(session))
      .catch(() => UNCHECKED)
      .then((found) => isCurrent && (standing = found));
    return () => (isCurrent = false);
  });
</script>

<!-- It stays in view when a form pushes the goals out of it. -->
<h3 class="part">
  <button
    class="eyebrow"
    data-role={isSolved ? 'tool_result' : 'none'}
    onclick={() => section.scrollIntoView({ block: 'nearest' })}
  >
    {t.label}<span>{t.progress(met.filter(Boolean).length, challenge.goals.length)}</span>
  </button>
</h3>
<section
  class="stack"
  aria-label={t.label}
  data-challenge
  data-begun={hasBegun || undefined}
  bind:this={section}
>
  <Paragraphs text={text.challenge ?? ''} />
  <ul>
    {#each challenge.goals as { id }, index (id)}
      <li data-role={met[index] ? 'tool_result' : 'none'}>
        <span role="img" aria-label={met[index] ? t.met : t.notMet}>{met[index] ? '✓' : '○'}</span>
        <div>
          <Prose text={text.goals[id] ?? ''} />
          {#if hasBegun && unseen?.goal === index}
            <p class="small muted" role="status"><Prose text={explainTry(unseen.failedTry, t)} /></p>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if challenge.par && hasBegun}<p class="small muted">
      {t.par(callsTowardsPar(session), challenge.par)}
    </p>{/if}
  <div class="stack" aria-live="polite">
    {#if isSolved}
      <p class="notice" data-role="tool_result">
        <strong>{standing.outcome === 'shown' ? t.solutionShown : t.solved}</strong>
      </p>
    {/if}
    {#each isSolved ? [] : text.hints.slice(0, hintsShown) as hint, index (index)}
      <div class="notice stack" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
        <Paragraphs text={hint} />
      </div>
    {/each}
  </div>
  <div class="row">
    {#if stage === 'needsStart'}
      <button class="button small primary" onclick={() => startChallenge(session)}>{t.start}</button>
    {:else if !preferences.showsEverything}
      <ChallengeControls {session} />
    {/if}
    {#if hintsShown < text.hints.length && !isSolved}
      <button class="button small" onclick={() => hintsShown++}>
        {t.hint(hintsShown + 1, text.hints.length)}
      </button>
    {:else}
      <button class="button small" onclick={() => watchSolution(session)}>{t.watchSolution}</button>
    {/if}
    {#if hasBegun}
      <button class="button small" onclick={() => startChallenge(session)}>{t.startOver}</button>
    {/if}
  </div>
</section>

<style>
  section,
  .stack {
    gap: 6px;
  }
  .stack:empty {
    display: contents;
  }
  h3 {
    position: sticky;
    bottom: var(--heading-bottom, -13px);
    margin-bottom: -10px;
    background: var(--heading-ground, var(--panel));
  }
  h3 button {
    display: flex;
    justify-content: space-between;
    width: 100%;
    min-height: 24px;
    color: var(--role);
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: 7px;
    font-weight: 500;
  }
  [role='img'] {
    flex: none;
    width: 1em;
    color: var(--role);
  }
</style>
