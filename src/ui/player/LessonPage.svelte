<!-- @component `#/lesson/<id>`. It is made afresh for every link that is followed. -->
<script lang="ts">
  import lessons from 'virtual:lessons';
  import { linkedIn, showStepInAddress } from '../keep/address.ts';
  import type { Keeper } from '../keep/keeper.svelte.ts';
  import { mayBeKept } from '../keep/place.ts';
  import Lazy from '../parts/Lazy.svelte';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import NotFound from '../parts/NotFound.svelte';
  import { route } from '../route.svelte.ts';
  import { words } from '../words.ts';
  import { Controller } from './controller.svelte.ts';
  import Player from './Player.svelte';
  import { Session } from './session.svelte.ts';

  const opened = route();
  const { id, options } = opened;
  const entry = id ? lessons.find((lesson) => lesson.id === id) : lessons[0];
  const following = entry && lessons[lessons.indexOf(entry) + 1];
  const shelf = `lesson/${entry?.id}`;
  /** A frame in someone's slides shows what its link says, every time. */
  const keeps = options.get('view') !== 'embed';
  const loadKeeping = (): Promise<typeof import('../keep/Keeping.svelte')> =>
    import('../keep/Keeping.svelte');

  let controller: Controller | undefined = $state();
  let keeper: Keeper | undefined = $state();
  let hasFailed = $state(false);
  let seeksKeeper = false;

  async function open(session: Session): Promise<void> {
    const made = new Controller(session);
    const linked = linkedIn(options);
    if (keeps && (linked.packedRun !== undefined || mayBeKept(shelf)))
      keeper = await (await import('../keep/open-lesson.ts')).openLesson(made, shelf, linked);
    else if (linked.packedRun !== undefined)
      await (await import('../share/open-link.ts')).openLink(made, linked.packedRun, linked.step);
    else await made.goToStep(linked.step ?? 0);
    controller = made;
  }

  entry
    ?.load()
    .then(({ default: lesson }) => open(new Session(lesson)))
    .catch(() => (hasFailed = true));

  /** A first visit loads the storage code only at its first step, or as the person starts to type. */
  function startKeeping(): void {
    if (!controller || !keeps || keeper || seeksKeeper) return;
    seeksKeeper = true;
    const shown = controller;
    Promise.all([import('../keep/open-lesson.ts'), loadKeeping()])
      .then(async ([{ addKeptRuns }]) => (keeper = await addKeptRuns(shown.session, shelf)))
      .catch(() => (shown.trouble = words().app.loadFailed));
  }

  $effect(() => {
    if (controller && controller.session.run.events.length > 1) startKeeping();
  });

  $effect(() => {
    if (controller && route() === opened) showStepInAddress(shelf, controller.session);
  });
</script>

<svelte:window oninput={startKeeping} />

{#if controller}
  <Player {controller} nextLesson={following} />
  {#if keeper}<Lazy load={loadKeeping} props={{ controller, keeper }} />{/if}
{:else if hasFailed}
  <LoadFailure />
{:else if !entry}
  <NotFound text={words().app.noLesson(id)} />
{:else if options.has('step')}
  <progress aria-label={words().app.lesson}></progress>
{/if}

<style>
  progress {
    display: block;
    margin: 30vh auto;
  }
</style>
