import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { takeLessonDrops } from './authoring/take-drops.ts';
import { keepOfflineLater } from './offline/register.ts';
import LoadFailure from './parts/LoadFailure.svelte';
import './theme.css';

document.getElementById('not-started')?.remove();
mount(App, { target: document.body });
takeLessonDrops();
// Whichever code asked for the chunk, a reload mends it, and returns to the run on screen.
addEventListener(
  'vite:preloadError',
  () => mount(LoadFailure, { target: document.body, props: { floats: true } }),
  { once: true },
);

// Only `loopscope serve FOLDER` adds this tag. Lessons that are still changing are not kept offline.
const draft = document.querySelector<HTMLMetaElement>('meta[name=draft]');
if (draft) {
  const props = { url: draft.content, edition: draft.dataset.edition };
  import('./authoring/DraftWatch.svelte').then((watch) =>
    mount(watch.default, { target: document.body, props }),
  );
} else if (import.meta.env.PROD) keepOfflineLater();
