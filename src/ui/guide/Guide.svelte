<!-- @component The right-hand panel: the explanation, then whatever the learner can do about this step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { preferred, type LessonSummary } from '../../lessons/lesson.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Prose from '../parts/Prose.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import { preferences } from '../preferences.svelte.ts';
  import { words } from '../words.ts';
  import Explanation from './Explanation.svelte';
  import Prediction from './Prediction.svelte';
  import { tellingOf } from './telling.ts';
  import Trouble from './Trouble.svelte';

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
  const { headline, body, prediction } = $derived(tellingOf(controller));
  const isStuck = $derived(
    controller.move === 'retry' || (event.type === 'model_replied' && !!event.script?.offScript),
  );
  const hasMove = $derived(
    isStuck ||
      controller.move === 'reply' ||
      (controller.harnessByHand && (event.phase === 'harness' || event.phase === 'tool_use')),
  );

  let panel: HTMLElement;
  let isScrolled = false;
  // Scrolling forces a layout, so a panel that is at its top is left alone.
  $effect(() => void (event && isScrolled && panel.scrollTo(0, 0)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class="panel stack"
  aria-label={t.label}
  tabindex="0"
  bind:this={panel}
  onscroll={() => (isScrolled = panel.scrollTop > 0)}
>
  <Trouble {controller} />
  <Explanation phase={event.phase} {headline} {body} terms />
  {#if hasMove}
    <Lazy load={loadMove} props={{ controller }} />
  {:else if prediction}
    {#key event}<Prediction {prediction} />{/key}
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
  /* Not a grid, in which a sticky heading could not leave its own row. */
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    scroll-padding-bottom: 40px;
    padding: 13px 16px;
    overflow: hidden auto;
  }
  section > :global(*) {
    flex: none;
  }
  section :global(.part) {
    padding-top: 9px;
    border-top: 1px solid var(--line);
  }
</style>
