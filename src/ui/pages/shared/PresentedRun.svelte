<!-- @component The Focus view for a projector. A clicker alone runs it, from one lesson into the next. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import lessons from 'virtual:lessons';
  import type { Tab } from '../../../frame/frame.ts';
  import { preferred } from '../../../lessons/lesson.ts';
  import { lessonBeside, Presentation } from '../../../session/presentation.ts';
  import type { Session } from '../../../session/session.ts';
  import Answers from '../../features/present/Answers.svelte';
  import {
    notesChannel,
    openNotesWindow,
    pairingId,
    type Notes,
  } from '../../features/present/notes-channel.ts';
  import Gloss from '../../kit/Gloss.svelte';
  import { preferences } from '../../kit/preferences.svelte.ts';
  import Prose from '../../kit/Prose.svelte';
  import { route } from '../../kit/route.svelte.ts';
  import { watched } from '../../kit/watched.svelte.ts';
  import { allWords, words } from '../../kit/words.svelte.ts';
  import Explanation from '../../panels/explanation/Explanation.svelte';
  import { keysOf, type StepKeys } from '../../player/keys.svelte.ts';
  import { screen } from '../../player/view.svelte.ts';
  import FocusedRun from './FocusedRun.svelte';

  interface Props {
    session: Session;
    otherTab: Snippet<[Tab]>;
    share: Snippet;
  }

  const { session, otherTab, share }: Props = $props();
  /** A link's step stops at the end of the lesson. */
  const LAST_STEP = 2000;
  const plan = route().options.get('plan');
  const t = $derived(allWords().present);
  const presentation = watched(untrack(() => new Presentation(session, turnTo)));
  const { frame } = $derived(session);
  const { part } = $derived(presentation);
  const { headline, body, prediction } = $derived(frame.explanation);
  const nextLesson = $derived(lessonBeside(lessons, plan, session.lesson.id, 1));

  // A clicker's "start the show" button sends F5 and Esc by turns. Neither may end the presentation.
  const keys: StepKeys = $derived({
    ...keysOf(session),
    next: (isRepeat) => void presentation.next(isRepeat),
    back: () => presentation.back(),
    stepOn: undefined,
    stepBack: undefined,
    escape: undefined,
    f5: () => screen.show('present'),
  });

  function turnTo(by: 1 | -1): void {
    const lesson = lessonBeside(lessons, plan, session.lesson.id, by);
    const step = by > 0 ? 0 : LAST_STEP;
    if (lesson)
      location.hash = `#/lesson/${lesson.id}?view=present&step=${step}${plan ? `&plan=${plan}` : ''}`;
  }

  const channel = notesChannel(pairingId());
  const notes: Notes = $derived({
    language: preferences.language,
    title: session.text.title,
    step: frame.step,
    part,
    explanation: frame.explanation,
  });
  channel.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (data === 'hello') channel.postMessage(notes);
    else if (data === 'next' || data === 'back') keys[data]();
  };
  $effect(() => channel.postMessage(notes));
  $effect(() => () => channel.close());
</script>

{#snippet explanation()}
  {#if prediction && part !== 'explained'}
    <div class="stack" aria-live="polite">
      <p class="eyebrow">{words().app.guide.predict}</p>
      <h2><Prose text={prediction.question} /></h2>
      <Answers {prediction} shows={part === 'revealed' ? 'right' : 'none'} />
    </div>
  {:else if session.lesson.program && frame.step === 0}
    <Explanation phase={frame.phase} headline={session.text.title} body={t.programLesson} />
  {:else}
    <Explanation
      phase={frame.phase}
      lap={frame.scenes.at(-1)?.lap}
      {headline}
      {body}
      isPassing={session.guided.isPassing}
    />
    <Gloss text={frame.explanation.forModel} />
    {#if session.hasEnded}
      <p class="muted">
        {nextLesson
          ? words().app.guide.nextLesson(preferred(nextLesson.titles, preferences.language))
          : t.planDone}
      </p>
    {/if}
  {/if}
{/snippet}

{#snippet buttons()}
  <div class="buttons">
    <button class="button" onclick={() => openNotesWindow() || session.report(t.notesBlocked)}>
      {t.notes}
    </button>
    {@render share()}
    <button class="button" title="F5" aria-label={t.fullScreen} onclick={keys.f5}>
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
    <button class="button" onclick={() => screen.show('page')}>{t.leave}</button>
  </div>
{/snippet}

<FocusedRun
  {session}
  {otherTab}
  {buttons}
  projection={{
    keys,
    explanation,
    canGoOn: session.hasEnded ? !!nextLesson : !!prediction || session.canGoOn,
  }}
/>

<style>
  h2 {
    font-size: 1.2em;
    line-height: 1.25;
  }
  .buttons {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 2px;
    & :global(.button) {
      padding: 0 6px;
      border-color: transparent;
      background: none;
      color: var(--muted);
    }
  }
</style>
