<script lang="ts">
  import type { Lesson } from '../../lessons/lesson.ts';
  import { linkedIn, showStepInAddress } from '../keep/address.ts';
  import type { Keeper } from '../keep/keeper.svelte.ts';
  import Keeping from '../keep/Keeping.svelte';
  import { openLesson } from '../keep/open-lesson.ts';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import { Controller } from '../player/controller.svelte.ts';
  import Player from '../player/Player.svelte';
  import { Session } from '../player/session.svelte.ts';
  import { route } from '../route.svelte.ts';
  import { authorWords } from './words.ts';

  const { lesson }: { lesson: Lesson } = $props();
  const t = $derived(authorWords().page);
  const opened = route();
  const shelf = `author/${opened.id}`;

  async function open(): Promise<{ controller: Controller; keeper: Keeper }> {
    // An id that no lesson of the course can have, so that it cannot pass for one or change its progress.
    const controller = new Controller(new Session({ ...lesson, id: shelf }));
    return { controller, keeper: await openLesson(controller, shelf, linkedIn(opened.options)) };
  }

  let shown: Awaited<ReturnType<typeof open>> | undefined = $state.raw();
  let hasFailed = $state(false);
  open().then(
    (made) => (shown = made),
    () => (hasFailed = true),
  );

  $effect(() => {
    if (shown && route() === opened) showStepInAddress(shelf, shown.controller.session);
  });
</script>

{#if shown}
  <Player controller={shown.controller}>
    {#snippet aside()}
      <p class="small muted">{t.dropped} <a href="#/author">{t.another}</a></p>
    {/snippet}
  </Player>
  <Keeping {...shown} />
{:else if hasFailed}
  <LoadFailure />
{/if}
