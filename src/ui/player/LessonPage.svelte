<!-- @component `#/lesson/<id>`. It is made afresh for every link that is followed. -->
<script lang="ts">
  import lessons from 'virtual:lessons';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import { route, showInAddress } from '../route.svelte.ts';
  import { words } from '../words.ts';
  import { Controller } from './controller.svelte.ts';
  import Player from './Player.svelte';
  import { Session } from './session.svelte.ts';

  /** Far beyond any lesson. It keeps a link from running a loop for long. */
  const MAX_LINKED_STEP = 2000;

  const { id, options } = route();
  const entry = id ? lessons.find((lesson) => lesson.id === id) : lessons[0];
  const following = entry && lessons[lessons.indexOf(entry) + 1];
  let controller: Controller | undefined = $state();
  let hasFailed = $state(false);

  entry?.load().then(
    async ({ default: lesson }) => {
      const opened = new Controller(new Session(lesson));
      await opened.goToStep(Math.min(Number.parseInt(options.get('step') ?? '') || 0, MAX_LINKED_STEP));
      controller = opened;
    },
    () => (hasFailed = true),
  );

  $effect(() => {
    if (!controller) return;
    const { lesson, stepIndex } = controller.session;
    showInAddress(`lesson/${lesson.id}`, { step: stepIndex > 0 ? String(stepIndex) : undefined });
  });
</script>

{#if controller}
  <Player {controller} nextLesson={following} />
{:else if hasFailed}
  <LoadFailure />
{:else if !entry}
  <p class="notice">{words().app.noLesson(id)} <a href="#/">{words().app.toFirstLesson}</a></p>
{/if}
