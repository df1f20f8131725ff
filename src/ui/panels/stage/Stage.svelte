<!-- @component The loop, drawn as large as its room allows. A sub-agent's loop opens beside its parent's stack, or under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Frame } from '../../../frame/frame.ts';
  import { foldOf } from '../../../frame/stack.ts';
  import { words } from '../../kit/words.svelte.ts';
  import HarnessBox from './HarnessBox.svelte';
  import Loop from './Loop.svelte';
  import StackCardView from './StackCardView.svelte';

  interface Props {
    frame: Frame;
    direction: 'forward' | 'back';
    /** No text is drawn smaller than this many pixels. */
    leastText?: number;
    marked?: string;
    onMark?(callId: string | undefined): void;
    onOpenFile?(path: string): void;
    /** The prompt box or a question, when it is the learner's turn. */
    atYou?: Snippet;
  }

  const { frame, leastText = 11, ...shared }: Props = $props();
  const PARENT_WIDTH = 13;
  let size: DOMRectReadOnly | undefined = $state();

  const { width = 0, height = 0 } = $derived<Partial<DOMRectReadOnly>>(size ?? {});
  /** As `--em` below, which the browser works out in the same layout that resizes the stage. */
  const em = $derived(Math.max(leastText, 12.5, Math.min(width / 54, height / 27, 26)));
  const scene = $derived(frame.scenes.at(-1));
  const parent = $derived(frame.scenes.at(-2));
  const showsParent = $derived(!!parent && width / em > 44);
  const t = $derived(words().app.stage);
</script>

<section
  class="stage panel"
  aria-label={t.label}
  data-panel="stage"
  data-phase={frame.phase}
  data-step={frame.step}
  data-ended={frame.hasEnded ? '' : undefined}
  style:--least="{leastText}px"
  bind:contentRect={size}
>
  {#if scene && width > 0}
    {#if parent && showsParent}
      <div class="parent" style:width="{PARENT_WIDTH}em">
        <HarnessBox title={t.parent} caption={t.waits} gates={[]} stack={parent.stack} {em} isNarrow />
      </div>
    {:else if parent}
      <div class="parent" data-folded-parent>
        <strong>{t.parent} · {t.waits}</strong>
        <ol><StackCardView card={foldOf(parent.stack.cards)} largest={Infinity} /></ol>
      </div>
    {/if}
    {#key scene.name}
      <div class={['agent', { sub: parent }]}>
        {#if parent}<h2 class="clip">{t.subAgent(scene.name ?? '')}</h2>{/if}
        <Loop
          {scene}
          files={frame.repo.rows}
          {em}
          width={width / em - (showsParent ? PARENT_WIDTH : 0)}
          height={height / em}
          {...shared}
        />
      </div>
    {/key}
  {/if}
</section>

<style>
  .stage {
    position: relative;
    display: flex;
    contain: strict;
    container-type: size;
    border-radius: 16px;
  }
  @property --em {
    syntax: '<length>';
    inherits: true;
    initial-value: 16px;
  }
  .agent,
  .parent {
    --em: max(var(--least), 12.5px, min(100cqw / 54, 100cqh / 27, 26px));
    --small: max(var(--em) * 0.8, var(--least));
    --code: max(var(--em) * 0.9, var(--least));
    font-size: var(--em);
  }
  .stage :global(:is(code, pre)) {
    font-size: var(--code);
  }
  .agent {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }
  .parent {
    align-self: end;
    height: 55%;
    padding: 0 0 0.5em 0.5em;
  }
  .stage:has(> [data-folded-parent]) {
    flex-direction: column;
  }
  .parent[data-folded-parent] {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    align-self: auto;
    gap: 0.6em;
    height: auto;
    margin: 0.3em 0.5em -0.3em;
    padding: 0;
    font-size: var(--small);
    ol {
      padding: 0;
    }
  }
  .sub {
    min-height: 0;
    grid-template-rows: auto minmax(0, 1fr);
    margin: 0.5em;
    overflow: clip;
    border: 2px solid var(--harness);
    border-radius: 0.8em;
    box-shadow: var(--shadow);
    animation: open var(--motion) ease-out;
  }
  @keyframes open {
    from {
      opacity: 0;
    }
  }
  h2 {
    padding: 0.1em 0.8em;
    background: var(--harness);
    color: var(--on-solid);
    font-size: var(--small);
  }
</style>
