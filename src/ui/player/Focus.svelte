<!-- @component One idea at a time: the stage, the explanation with Next beside it, and at most one other panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Source } from '../../session/source.ts';
  import { words } from '../kit/words.svelte.ts';
  import Stage from '../panels/stage/Stage.svelte';
  import AtYou from '../panels/terminal/AtYou.svelte';
  import { marking } from './evidence.ts';
  import type { StepKeys } from './keys.svelte.ts';
  import NextAndBack from './NextAndBack.svelte';
  import Track from './Track.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    source: Source;
    /** Next and Back may go by more than one step. */
    keys: StepKeys;
    /** For a projector: no text is smaller than 18 px, and there is no place to type. */
    isProjected?: boolean;
    explanation: Snippet;
    /** Under Next: a prediction, the challenge. */
    after?: Snippet;
    /** Under the stage: a panel, or the buttons that open one. */
    evidence?: Snippet;
    hasPanel?: boolean;
    /** At the end of the timeline. */
    buttons?: Snippet;
    canGoOn?: boolean;
    onOpenFile?(path: string): void;
  }

  const { source, keys, isProjected, explanation, after, evidence, hasPanel, buttons, ...rest }: Props =
    $props();
  const { frame, input } = $derived(source);
  const step = $derived(frame.step);
  const pointedAt = $derived(frame.explanation.evidence);
  const isYourTurn = $derived(
    !!input && (!!frame.terminal.question || (input.takesPrompt && (!isProjected || input.text !== ''))),
  );
  const isSmall = new MediaQuery('(max-width: 700px), (max-height: 640px)');
  /** Where the stage has no room for the learner's turn, it goes under the explanation. */
  const isTurnAside = $derived(isProjected ? hasPanel : isSmall.current && !!frame.terminal.question);
  let root: HTMLElement;

  /** What was scrolled for the last step returns to its top. Scrolling forces a layout, so the rest is left alone. */
  const scrolled: Element[] = [];
  function noteScroll({ target }: Event): void {
    const isOurs = target === root || (target as Element).matches('.guide');
    if (isOurs && !scrolled.includes(target as Element)) scrolled.push(target as Element);
  }
  $effect(() => {
    void step;
    if (!document.activeElement?.closest('.monaco-editor'))
      for (const box of scrolled.splice(0)) box.scrollTo(0, 0);
  });
</script>

{#snippet atYou()}{#if input}<AtYou {frame} {input} isReadOnly={isProjected} />{/if}{/snippet}

<div
  class={['focus', { isProjected, hasPanel }]}
  bind:this={root}
  onscrollcapture={noteScroll}
  {@attach marking(pointedAt)}
>
  <div class="scene">
    <div class="stage">
      <Stage
        {frame}
        direction={source.direction}
        leastText={isProjected ? 18 : undefined}
        atYou={isYourTurn && !isTurnAside ? atYou : undefined}
        onOpenFile={rest.onOpenFile}
      />
    </div>
    {#if evidence}<div class="evidence">{@render evidence()}</div>{/if}
  </div>
  <div class="side">
    <section class="guide" aria-label={words().app.guide.label}>
      <div class="words stack">
        <Trouble {source} />{@render explanation()}
        {#if isYourTurn && isTurnAside}<div class="turn">{@render atYou()}</div>{/if}
      </div>
      <div class="next"><NextAndBack {source} {keys} canGoOn={rest.canGoOn} isLarge /></div>
      {#if after}<div class="after stack">{@render after()}</div>{/if}
    </section>
    <div class="track"><Track {source} hasSteps={step > 0 && !isProjected}>{@render buttons?.()}</Track></div>
  </div>
</div>

<style>
  .focus {
    --explanation-size: 1em;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(290px, 31%, 620px);
    gap: clamp(14px, 2vw, 32px);
    height: 100%;
    padding-bottom: var(--gap);
  }
  .scene,
  .side {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .hasPanel .scene {
    grid-template-rows: minmax(0, 60fr) minmax(0, 40fr);
  }
  .hasPanel:not(.isProjected) .scene:has(:global([data-panel='tokens'])):not(:has(:global([data-prompt]))) {
    grid-template-rows: minmax(0, 50fr) minmax(0, 50fr);
  }
  .hasPanel .scene:has(:global([data-folded-parent])),
  .hasPanel .scene:has(:global([data-change])):not(:has(:global([data-proposed]))) {
    grid-template-rows: minmax(0, 70fr) minmax(0, 30fr);
  }
  .stage,
  .evidence {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .evidence {
    padding-top: 8px;
  }
  .guide {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    margin-left: -4px;
    padding: 0.8em 8px 0 4px;
    overflow: hidden auto;
    scroll-padding-bottom: 70px;
    font-size: clamp(15px, min(1.4vw, 2.45vh), 26px);
    & > * {
      flex: none;
    }
  }
  /* Room for the longest note, so that Next stays where it is. */
  .words {
    gap: 0.5em;
    min-height: min(16em, 100% - 5em);
  }
  .turn {
    font-size: 0.9em;
  }
  .next {
    position: sticky;
    bottom: 0;
    z-index: 2;
    padding: 4px 0;
    background: var(--page);
  }
  .after {
    --heading-ground: var(--page);
    font-size: max(14px, 0.86em);
  }
  /* A challenge takes the room that was kept for notes. Once it has begun, Next waits below it. */
  @media (min-width: 701px) {
    .guide:has(:global([data-challenge]:not([data-begun]))) .words {
      flex: 0 1 16em;
      min-height: auto;
    }
    .guide:has(:global([data-begun])) {
      --heading-bottom: 3.6em;
      font-size: clamp(15px, min(1.25vw, 2.2vh), 24px);
      .words {
        flex-grow: 1;
        min-height: 0;
      }
      .next {
        order: 1;
      }
    }
  }
  .isProjected {
    grid-template-columns: minmax(0, 1fr) 35%;
    padding-top: var(--gap);
    .guide {
      padding-top: 0;
      font-size: clamp(18px, min(2vw, 3.2vh), 40px);
    }
    .words {
      flex-grow: 1;
    }
    .after {
      font-size: 1em;
    }
    /* The panels are made for a desk. */
    :is(.evidence, .track) :global(*),
    .guide :global(:is(.eyebrow, .small, .turn, .badge, .notice, code, pre)) {
      font-size: max(18px, 1.35vw) !important;
      line-height: 1.35 !important;
    }
  }
  @media (max-width: 700px) {
    .focus {
      display: flex;
      flex-direction: column;
      gap: 8px;
      margin: 0 calc(-1 * var(--gap));
      padding: 0 var(--gap);
      overflow: hidden auto;
      scroll-padding-bottom: 64px;
    }
    .scene,
    .side,
    .guide {
      display: contents;
    }
    .stage {
      flex: none;
      height: clamp(330px, 54dvh, 480px);
    }
    .hasPanel .stage {
      height: 300px;
      &:has(:global(:is(.at-you, [data-folded-parent]))) {
        height: 355px;
      }
    }
    .words {
      order: 1;
      min-height: 0;
    }
    .evidence {
      flex: none;
      order: 2;
      padding: 0;
    }
    .hasPanel .evidence {
      height: 260px;
    }
    .after {
      order: 3;
    }
    .track {
      order: 4;
      margin-top: auto;
    }
    .next {
      order: 5;
      padding-bottom: 8px;
    }
  }
</style>
