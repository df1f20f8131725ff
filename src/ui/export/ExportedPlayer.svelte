<!-- @component The whole of an exported file: a transcript that is already here, and no network. -->
<script lang="ts">
  import { LANGUAGE_CODES, LANGUAGES } from '../../text/languages.ts';
  import { preferences } from '../preferences.svelte.ts';
  import { replayWords } from '../replay/replay-words.ts';
  import Viewer from '../replay/Viewer.svelte';
  import type { Viewing } from '../replay/viewing.svelte.ts';
  import { words } from '../words.ts';

  const { viewing, notes }: { viewing: Viewing; notes: Record<number, string> } = $props();
  const title = $derived(viewing.outline.summary.title || replayWords().title);
  const isDark = $derived(preferences.theme === 'dark');

  $effect(() => {
    Object.assign(document.documentElement, { lang: LANGUAGES[preferences.language].tag }).dataset.theme =
      preferences.theme;
    document.title = `${title} · Loopscope`;
  });
</script>

<div class="player">
  <header>
    <strong>Loopscope</strong>
    <h1 class="clip">{title}</h1>
    <div class="segmented" role="group" aria-label={words().app.language}>
      {#each LANGUAGE_CODES as language (language)}
        <button
          lang={LANGUAGES[language].tag}
          aria-pressed={language === preferences.language}
          onclick={() => preferences.choose({ language })}
        >
          {LANGUAGES[language].label}
        </button>
      {/each}
    </div>
    <button
      class="button"
      aria-label={words().app.darkTheme}
      aria-pressed={isDark}
      onclick={() => preferences.choose({ theme: isDark ? 'light' : 'dark' })}
    >
      ◐
    </button>
  </header>
  <main><Viewer {viewing} {notes} /></main>
</div>

<style>
  .player {
    /* An export carries no fonts. */
    --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace;
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  header {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px var(--gap);
  }
  strong {
    font-size: 17px;
  }
  h1 {
    flex: 1;
    font-size: 14px;
    font-weight: 400;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0 var(--gap);
    overflow: auto;
  }
</style>
