<!-- @component The right-hand panel: the explanation, then whatever the learner can do about this step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explainEvent } from '../../lessons/explain.ts';
  import { preferred, type LessonSummary } from '../../lessons/lesson.ts';
  import { matches, promptsSent } from '../../lessons/matcher.ts';
  import { noteAt, predictionAt } from '../../lessons/notes.ts';
  import { own } from '../../models/scripted/script.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Prose from '../parts/Prose.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import { preferences } from '../preferences.svelte.ts';
  import { words } from '../words.ts';
  import Explanation from './Explanation.svelte';
  import Prediction from './Prediction.svelte';

  const {
    controller,
    nextLesson,
    aside,
  }: { controller: Controller; nextLesson?: LessonSummary; aside?: Snippet } = $props();
  const loadMove = (): Promise<typeof import('../takeover/YourMove.svelte')> =>
    import('../takeover/YourMove.svelte');
  const loadChallenge = (): Promise<typeof import('./Challenge.svelte')> => import('./Challenge.svelte');

  const t = $derived(words().app.guide);
  const session = $derived(controller.session);
  const { lesson, text, event } = $derived(session);
  const isWatching = $derived(controller.driver !== 'human' && !controller.harnessByHand);
  const note = $derived(
    isWatching || event.type !== 'request_sent'
      ? own(text.notes, noteAt(lesson, session.run, event.seq)?.id)
      : undefined,
  );
  const predictionId = $derived(
    isWatching && session.branch.cause === 'original'
      ? predictionAt(lesson, session.run, event.seq)
      : undefined,
  );
  const prediction = $derived(own(text.predictions, predictionId));
  const isStuck = $derived(
    controller.move === 'retry' || (event.type === 'model_replied' && !!event.script?.offScript),
  );
  const hasMove = $derived(
    isStuck ||
      controller.move === 'reply' ||
      (controller.harnessByHand && (event.phase === 'harness' || event.phase === 'tool_use')),
  );

  const endsWalk = $derived(
    session.hasEnded &&
      promptsSent(session.run, event.seq) === lesson.walk.length &&
      matches(
        { reason: ['answered', 'compacted'], driver: ['script'], offScript: false },
        session.run,
        event.seq,
      ),
  );

  const [headline, ...paragraphs] = $derived.by(() => {
    if (controller.move === 'reply') return t.yourReply;
    if (text.takeaway && !note && endsWalk) return [t.takeaway, text.takeaway];
    if (note?.headline) return [note.headline, note.body];
    return [...explainEvent(event, session.state, words()), note?.body ?? ''];
  });

  let panel: HTMLElement;
  $effect(() => void (event && panel.scrollTo(0, 0)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="panel stack" aria-label={t.label} tabindex="0" bind:this={panel}>
  {#if controller.trouble}
    <p class="notice" data-role="error" role="alert">
      {controller.trouble}
      <button class="button small" onclick={() => (controller.trouble = undefined)}>
        {words().app.close}
      </button>
    </p>
  {/if}
  <Explanation phase={event.phase} headline={headline ?? ''} body={paragraphs.join('\n\n')} />
  {#if hasMove}
    <Lazy load={loadMove} props={{ controller }} />
  {:else if prediction}
    {#key predictionId}<Prediction {prediction} />{/key}
  {/if}
  {#if event.seq === 0 && text.aim}
    <p class="part"><span class="eyebrow">{t.aim}</span><br /><Prose text={text.aim} /></p>
  {/if}
  {#if lesson.challenge && (session.isWalked || session.branches.length > 1)}
    <Lazy load={loadChallenge} props={{ controller }} />
  {/if}
  {#if nextLesson && session.hasEnded}
    <a class="button next" href="#/lesson/{nextLesson.id}">
      <span class="clip">{t.nextLesson(preferred(nextLesson.titles, preferences.language))}</span>→
    </a>
  {/if}
  {@render aside?.()}
</section>

<style>
  section {
    position: relative;
    padding: 13px 16px;
    overflow: hidden auto;
  }
  section :global(.part) {
    padding-top: 9px;
    border-top: 1px solid var(--line);
  }
</style>
