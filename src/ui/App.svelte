<script lang="ts">
  import type { Component } from 'svelte';
  import { own } from '../models/scripted/script.ts';
  import { LANGUAGES } from '../text/languages.ts';
  import Header from './Header.svelte';
  import Lazy from './parts/Lazy.svelte';
  import NotFound from './parts/NotFound.svelte';
  import LessonPage from './player/LessonPage.svelte';
  import { preferences } from './preferences.svelte.ts';
  import { route } from './route.svelte.ts';
  import { screen } from './view.svelte.ts';

  /** A file in ./pages is a route: Rules.svelte is `#/rules`. */
  const PAGES = Object.fromEntries(
    Object.entries(import.meta.glob<{ default: Component }>('./pages/*.svelte')).map(([path, load]) => [
      path.slice('./pages/'.length, -'.svelte'.length).toLowerCase(),
      load,
    ]),
  );

  const page = $derived(route().page);
  const load = $derived(own(PAGES, page));

  $effect(() => {
    document.documentElement.lang = LANGUAGES[preferences.language].tag;
    document.documentElement.dataset.theme = preferences.theme;
  });
</script>

<div class="app">
  {#if screen.view === 'desk'}<Header pages={Object.keys(PAGES)} />{/if}
  <main>
    {#if page === 'lesson'}
      {#key route()}<LessonPage />{/key}
    {:else if load}
      <Lazy {load} props={{}} />
    {:else}
      <NotFound />
    {/if}
  </main>
</div>

<style>
  .app {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  main {
    grid-row: 2;
    position: relative;
    padding: 0 var(--gap);
    overflow: auto;
  }
</style>
