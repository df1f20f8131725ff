<script lang="ts">
  import type { Prediction } from '../../../lessons/lesson.ts';
  import Prose from '../../kit/Prose.svelte';
  import { words } from '../../kit/words.svelte.ts';

  const { prediction, onChoose }: { prediction: Prediction; onChoose?(): void } = $props();
  const t = $derived(words().app.guide);
  let chosen: number | undefined = $state();

  function choose(index: number): void {
    chosen = index;
    onChoose?.();
  }
</script>

<section class="part stack" aria-label={t.predict} data-unanswered={chosen === undefined || undefined}>
  <h3><span class="eyebrow">{t.predict}</span> <Prose text={prediction.question} /></h3>
  {#each prediction.options as { text, feedback, right }, index (index)}
    {const isChosen = $derived(chosen === index)}
    <div class={['option', { isChosen }]} data-role={right ? 'tool_result' : 'error'}>
      <button aria-pressed={isChosen} onclick={() => choose(index)}>
        {#if isChosen}<strong role="img" aria-label={right ? t.right : t.wrong}>
            {right ? '✓' : '✕'}
          </strong>{/if}
        <Prose {text} />
      </button>
      <div aria-live="polite">
        {#if isChosen}<p {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
            <Prose text={feedback} />
          </p>{/if}
      </div>
    </div>
  {/each}
</section>

<style>
  section {
    gap: 5px;
  }
  h3 {
    font-size: 1em;
    line-height: 1.35;
  }
  h3 .eyebrow {
    display: block;
  }
  .option {
    border: 1px solid var(--line);
    border-radius: 9px;
  }
  .option:hover {
    border-color: var(--line-strong);
  }
  .option.isChosen {
    border-color: var(--role);
    background: var(--role-tint);
  }
  button {
    width: 100%;
    padding: 5px 10px;
    border-radius: inherit;
    line-height: 1.4;
  }
  strong {
    color: var(--role);
  }
  p {
    padding: 0 10px 7px;
    font-size: 0.93em;
  }
</style>
