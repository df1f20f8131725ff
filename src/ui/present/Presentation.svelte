<!-- @component Only the stage and the explanation, as large as the window allows: for a projector, or in an iframe. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { preferred, type LessonSummary } from '../../lessons/lesson.ts';
  import { callAtGate } from '../../loop/gates.ts';
  import Explanation from '../guide/Explanation.svelte';
  import Prediction from '../guide/Prediction.svelte';
  import Trouble from '../guide/Trouble.svelte';
  import Prose from '../parts/Prose.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import type { StepKeys } from '../player/keys.ts';
  import { preferences } from '../preferences.svelte.ts';
  import Question from '../terminal/Question.svelte';
  import { screen } from '../view.svelte.ts';
  import { words } from '../words.ts';
  import Answers from './Answers.svelte';
  import { notesWindow } from './notes-window.svelte.ts';
  import { Talk } from './talk.svelte.ts';
  import { presentWords } from './words.ts';

  interface Props {
    controller: Controller;
    keys: StepKeys;
    nextLesson?: LessonSummary;
    stage: Snippet;
    controls: Snippet<[StepKeys, Snippet]>;
    share: Snippet;
  }

  const { controller, keys, nextLesson, stage, controls, share }: Props = $props();
  const FONT_SIZES = { present: [34, 30, 27, 25, 23, 21, 19, 17], embed: [17, 16, 15, 14] };

  const t = $derived(presentWords());
  const session = $derived(controller.session);
  const talk = $derived(new Talk(controller, keys));
  const { headline, body, prediction } = $derived(talk.telling);
  const isProjected = $derived(screen.view === 'present');
  let size: DOMRectReadOnly | undefined = $state();
  let fullScreenElement: Element | null = $state(null);

  function leave(): void {
    notesWindow.close();
    screen.show('desk');
  }

  function openNotes(): void {
    if (!notesWindow.open()) controller.trouble = t.notesBlocked;
  }

  function openWhole({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
    currentTarget.href = location.href.replace(/([?&])view=embed&?/, '$1').replace(/[?&]$/, '');
  }

  /** The largest size at which this step's words need no scrolling. */
  function fit(panel: HTMLElement): void {
    void [talk.telling, talk.beat, untrack(() => controller.move), size?.width, size?.height];
    FONT_SIZES[isProjected ? 'present' : 'embed'].find((pixels) => {
      panel.style.fontSize = `${pixels}px`;
      return panel.scrollHeight <= panel.clientHeight && pixels * 15 < panel.clientWidth;
    });
  }

  $effect(() => notesWindow.follow(talk));
</script>

<svelte:document bind:fullscreenElement={fullScreenElement} />

{#snippet buttons()}
  {#if isProjected}
    <button class="button" onclick={openNotes}>{t.notes}</button>
    {@render share()}
    {#if !fullScreenElement}
      <button
        class="button"
        title={t.fullScreen}
        aria-label={t.fullScreen}
        onclick={() => screen.show('present')}
      >
        <svg
          viewBox="0 0 12 12"
          width="13"
          fill="none"
          stroke="currentColor"
          stroke-width="1.5"
          aria-hidden="true"
        >
          <path d="M1 4.500V1h3.500M7.500 1H11v3.500M11 7.500V11H7.500M4.500 11H1V7.500" />
        </svg>
      </button>
    {/if}
    <button class="button" onclick={leave}>{t.leave}</button>
  {:else}
    <a
      class="button"
      href="#/"
      target="_blank"
      title={t.openWhole}
      aria-label={t.openWhole}
      onfocus={openWhole}
      onpointerenter={openWhole}
      onclick={openWhole}
    >
      ↗
    </a>
  {/if}
{/snippet}

<div class={['presentation', { isProjected }]} bind:contentRect={size}>
  <div class="stage">{@render stage()}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="panel stack" aria-label={words().app.guide.label} tabindex="0" {@attach fit}>
    <Trouble {controller} />
    {#if prediction && talk.beat !== 'told'}
      <div class="stack" aria-live="polite">
        <div class="row ask">
          <p class="eyebrow">{words().app.guide.predict}</p>
          {#if talk.beat === 'asked'}<button class="button small" onclick={talk.keys.next}>
              {t.reveal}
            </button>{/if}
        </div>
        <h2><Prose text={prediction.question} /></h2>
        <Answers {prediction} shows={talk.beat === 'revealed' ? 'right' : 'none'} />
      </div>
    {:else}
      <Explanation phase={session.event.phase} {headline} {body} />
      {#if controller.move === 'prompt' && controller.promptText}
        <p class="notice prompt mono" data-role="user">&gt; {controller.promptText}</p>
      {:else if controller.move === 'answer'}
        <div class="question">
          {#key session.cursor}
            <Question
              call={callAtGate(session.state).call}
              onAnswer={(answer) => controller.answer(answer)}
            />
          {/key}
        </div>
      {/if}
      {#if prediction && !isProjected}{#key session.event}<Prediction {prediction} />{/key}{/if}
      {#if nextLesson && session.hasEnded && isProjected}
        <a class="button" href="#/lesson/{nextLesson.id}?view=present">
          <span class="clip">
            {words().app.guide.nextLesson(preferred(nextLesson.titles, preferences.language))}
          </span>→
        </a>
      {/if}
    {/if}
  </section>
  <div class="controls">
    {@render controls(isProjected ? { ...talk.keys, escape: leave } : keys, buttons)}
  </div>
</div>

<style>
  .presentation {
    --explanation-size: 1em;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 64fr) minmax(0, 36fr);
    gap: 0 var(--gap);
    height: 100%;
    padding-top: var(--gap);
  }
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  section {
    position: relative;
    gap: 0.5em;
    padding: 0.7em 0.9em;
    overflow: hidden auto;
    line-height: 1.38;
  }
  h2 {
    font-size: 1.2em;
    line-height: 1.25;
  }
  .ask {
    justify-content: space-between;
    min-height: 26px;
  }
  .eyebrow {
    font-size: 0.65em;
  }
  .prompt,
  .question {
    font-size: max(0.72em, 12px);
  }
  .prompt {
    color: var(--role);
  }
  .controls {
    grid-column: 1 / -1;
  }
  @media (max-aspect-ratio: 3 / 2) {
    .presentation {
      grid-template: minmax(0, 62fr) minmax(0, 38fr) auto / minmax(0, 1fr);
    }
    section {
      margin-top: var(--gap);
    }
    .question > :global(*) {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px 0.8em;
    }
  }
</style>
