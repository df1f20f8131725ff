<!-- @component This step in plain words, under its phase. Screen readers hear each change. -->
<script lang="ts">
  import type { Phase } from '../../../log/events.ts';
  import Paragraphs from '../../kit/Paragraphs.svelte';
  import Prose from '../../kit/Prose.svelte';
  import { words } from '../../kit/words.svelte.ts';
  import Term from './Term.svelte';

  interface Props {
    phase: Phase;
    lap?: number;
    headline: string;
    body: string;
    /** The step is played on the way to another, too fast to be read about. */
    isPassing?: boolean;
    /** Terms in the body open the glossary. */
    terms?: boolean;
  }

  const { phase, lap, headline, body, isPassing, terms = false }: Props = $props();
</script>

{#snippet term(id: string, text: string)}<Term term={id} {text} />{/snippet}

<div class="words stack" aria-live="polite" aria-atomic="true">
  <p aria-hidden={isPassing}>
    <span class="badge" data-role={phase}>{phase}{lap ? ` · ${words().app.stage.lap(lap)}` : ''}</span>
  </p>
  {#if !isPassing}
    <h2><Prose text={headline} /></h2>
    <Paragraphs text={body} term={terms ? term : undefined} />
  {/if}
</div>

<style>
  .words {
    gap: 0.5em;
    font-size: var(--explanation-size, clamp(14px, 1.05vw, 18px));
  }
  .badge {
    font: 600 max(11px, 0.76em) / 1.6 var(--sans);
  }
  h2 {
    font-size: 1.42em;
    line-height: 1.2;
    letter-spacing: -0.015em;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
