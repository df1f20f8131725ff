<!-- @component What the teacher sees and the room does not. -->
<script lang="ts">
  import { LANGUAGES } from '../../text/languages.ts';
  import Paragraphs from '../parts/Paragraphs.svelte';
  import Prose from '../parts/Prose.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { words } from '../words.ts';
  import Answers from './Answers.svelte';
  import type { Talk } from './talk.svelte.ts';
  import { presentWords } from './words.ts';

  const { talk, page }: { talk: Talk; page: Document } = $props();
  const t = $derived(presentWords());
  const controls = $derived(words().app.controls);
  const { text, stepIndex } = $derived(talk.controller.session);
  const { headline, body, prediction, speakerNote } = $derived(talk.telling);

  $effect(() => {
    page.title = `${t.notes} · ${text.title}`;
    page.documentElement.lang = LANGUAGES[preferences.language].tag;
    page.documentElement.dataset.theme = preferences.theme;
  });
</script>

<main class="stack">
  <header class="row">
    <h1>{text.title}</h1>
    <span class="mono muted">{controls.step(stepIndex)}</span>
    <button class="button" onclick={talk.keys.back}>← {controls.back}</button>
    <button class="button primary" onclick={talk.keys.next}>{controls.next} →</button>
  </header>
  <section class="panel stack say" aria-label={t.notes}>
    {#if speakerNote}<Paragraphs text={speakerNote} />{:else}<p class="muted">{t.noNote}</p>{/if}
  </section>
  {#if prediction}
    <section class="panel stack">
      <h2 class="eyebrow">{{ told: t.coming, asked: t.held, revealed: t.revealed }[talk.beat]}</h2>
      <strong><Prose text={prediction.question} /></strong>
      <Answers {prediction} shows="all" />
    </section>
  {/if}
  <section class="panel stack">
    <h2 class="eyebrow">{t.onScreen}</h2>
    <strong><Prose text={headline} /></strong>
    <Paragraphs text={body} />
  </section>
</main>

<style>
  main {
    padding: 14px;
    font-size: 15px;
  }
  h1 {
    margin-right: auto;
    font-size: 18px;
  }
  section {
    gap: 6px;
    padding: 14px;
  }
  section :global(ol) {
    grid-template-columns: minmax(0, 1fr);
  }
  .say {
    font-size: 21px;
  }
</style>
