<!-- @component A session on screen, with its controls. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { LessonSummary } from '../../lessons/lesson.ts';
  import { isError } from '../../lessons/matcher.ts';
  import { PHASES, type RunEvent } from '../../log/events.ts';
  import { absolutePath } from '../../log/files.ts';
  import { agentOf } from '../../log/state.ts';
  import ContextBar from '../guide/ContextBar.svelte';
  import { contextOf } from '../guide/context.ts';
  import Guide from '../guide/Guide.svelte';
  import { noteProgress } from '../guide/progress.ts';
  import { endsWalk } from '../guide/telling.ts';
  import { headerTools } from '../header-tools.svelte.ts';
  import { InspectorFocus } from '../inspector/focus.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import Lazy from '../parts/Lazy.svelte';
  import PageTitle from '../parts/PageTitle.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { scenesOf } from '../stage/scene-of-run.ts';
  import Stage from '../stage/Stage.svelte';
  import DriverSwitch from '../takeover/DriverSwitch.svelte';
  import { repoRows } from '../terminal/repo-rows.ts';
  import RepoList from '../terminal/RepoList.svelte';
  import Terminal from '../terminal/Terminal.svelte';
  import { screen } from '../view.svelte.ts';
  import { words } from '../words.ts';
  import type { Controller } from './controller.svelte.ts';
  import Controls from './Controls.svelte';
  import Desk from './Desk.svelte';
  import type { StepKeys } from './keys.ts';
  import Timeline, { type Mark } from './Timeline.svelte';

  interface Props {
    controller: Controller;
    nextLesson?: LessonSummary;
    /** Shown under the explanation. */
    aside?: Snippet;
  }

  const { controller, nextLesson, aside }: Props = $props();

  /** Long enough to read a headline and watch the card arrive. */
  const PLAY_STEP_MS = 2000;
  const LOADERS = {
    whatIf: () => import('../takeover/WhatIf.svelte'),
    presentation: () => import('../present/Presentation.svelte'),
    share: () => import('../share/ShareDialog.svelte'),
    live: () => import('../live/LiveDialog.svelte'),
  };

  const t = $derived(words().app.controls);
  const session = $derived(controller.session);
  const focus = $derived(new InspectorFocus(controller));
  const showsControls = $derived(
    session.lesson.show.controls === 'always' || session.isWalked || session.branches.length > 1,
  );
  const lastPhase = $derived(session.steps.at(-1)?.phase ?? 'user');
  const isOver = $derived(session.steps.length > 1 && agentOf(session.run.state).position === 'user.idle');
  let showsWhatIf = $state(false);
  let showsShare = $state(false);

  const paused = (action: () => unknown) => (): void => {
    void controller.pause();
    action();
  };
  /** A lap that is under way goes on, so quick presses add up. */
  const onward = (action: () => unknown) => (): void => {
    controller.playing = false;
    action();
  };
  const keys: StepKeys = {
    next: onward(() => controller.next()),
    back: paused(() => session.seekStep(session.stepIndex - 1)),
    nextLap: onward(() => controller.nextLap()),
    backLap: paused(() =>
      session.seek(
        session.latest(({ type, seq }) => type === 'request_sent' && seq < session.cursor)?.seq ?? 0,
      ),
    ),
    toStart: paused(() => session.seek(0)),
    toEnd: paused(() => session.seek(Infinity)),
    escape: () => controller.interrupt(),
    togglePlay(): void {
      controller.playing = !controller.playing;
      if (!controller.playing) return;
      if (session.hasEnded && !controller.canGoOn) session.seek(0);
      else if (!session.atEnd || controller.move !== 'answer') controller.next();
    },
  };

  function markAt(index: number): Mark {
    const event = session.steps[index] as RunEvent;
    return { phase: event.phase, startsLap: event.type === 'request_sent', isError: isError(event) };
  }

  // Play waits at the learner's moves and goes on after them. It stops at the end and at a failed request.
  $effect(() => {
    if (!controller.playing || controller.busy) return;
    const move = session.event && session.atEnd ? controller.move : undefined;
    if (move === 'retry' || (move === 'prompt' && !session.nextInWalk)) controller.playing = false;
    if (move && move !== 'prompt') return;
    const timer = setTimeout(() => controller.next(), PLAY_STEP_MS / preferences.speed);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (endsWalk(session)) noteProgress(session.lesson.id, 'walked');
  });

  let toldIn = preferences.language;
  $effect(() => {
    const { language } = preferences;
    if (language === toldIn) return;
    toldIn = language;
    untrack(() =>
      controller.inTurn(async () => {
        const { branch } = session;
        if (branch.run.events.length === 1) return;
        const run = await (await import('./retell.ts')).retell(branch.run, session.lesson, language);
        if (run && session.branchId === branch.id) session.open({ ...branch, run }, session.cursor);
      }),
    );
  });

  $effect(() => {
    const shown = controller;
    headerTools.snippet = tools;
    return () => {
      headerTools.snippet = undefined;
      shown.dispose();
    };
  });
</script>

<PageTitle text={session.text.title} />

{#snippet share()}<button class="button" onclick={paused(() => (showsShare = true))}>
    {t.share}
  </button>{/snippet}

{#snippet tools()}
  {#if showsControls}<DriverSwitch {controller} />{@render share()}{/if}
  <button class="button present" onclick={() => screen.show('present')}>{t.present}</button>
{/snippet}

{#snippet stage()}
  <Stage
    scenes={scenesOf(session, controller)}
    phase={session.event.phase}
    step={session.stepIndex}
    ended={session.hasEnded}
    direction={session.direction}
    baseWidth={screen.view === 'present' ? 560 : undefined}
    marked={session.markedCall}
    onMark={(id) => (session.markedCall = id)}
  />
{/snippet}

{#snippet controlsWith(stepKeys: StepKeys, buttons: Snippet)}
  <Controls
    keys={stepKeys}
    stepIndex={session.stepIndex}
    canGoOn={controller.canGoOn}
    playing={controller.playing}
  >
    {#snippet timeline()}
      <Timeline
        count={session.steps.length}
        index={session.stepIndex}
        {markAt}
        ahead={isOver ? 0 : Math.max(PHASES.length - 1 - PHASES.indexOf(lastPhase), 2)}
        onSeek={(index) => paused(() => session.seekStep(index))()}
      />
    {/snippet}
    {@render buttons()}
  </Controls>
{/snippet}

{#snippet whatIf()}
  {#if showsControls}
    <button class="button" onclick={paused(() => (showsWhatIf = true))}>
      {t.whatIf}
      {#if session.branches.length > 1}
        <span class="badge">
          {t.run(session.branches.indexOf(session.branch) + 1, session.branches.length)}
        </span>
      {/if}
    </button>
  {/if}
{/snippet}

<h1 class="visually-hidden">{session.text.title}</h1>
{#if screen.view === 'desk'}
  <Desk {stage}>
    {#snippet terminal()}<Terminal {controller} {showsControls} />{/snippet}
    {#snippet repo()}
      <RepoList
        rows={repoRows(session.state, controller.driver === 'human')}
        remark={controller.driver === 'human' ? words().app.repo.onlySeen : undefined}
        current={focus.tab === 'file' ? focus.path : undefined}
        onOpen={(path) => focus.openFile(path)}
        onCreate={showsControls && controller.driver !== 'human'
          ? (name) => focus.openFile(absolutePath(name))
          : undefined}
      />
    {/snippet}
    {#snippet inspector()}<Inspector {controller} {focus} canPin={showsControls} />{/snippet}
    {#snippet guide()}<Guide {controller} {nextLesson} {aside} />{/snippet}
    {#snippet context()}
      <ContextBar {...contextOf(agentOf(session.state, session.event.agentId), words().app)} />
    {/snippet}
    {#snippet controls()}{@render controlsWith(keys, whatIf)}{/snippet}
  </Desk>
{:else}
  <Lazy
    load={LOADERS.presentation}
    props={{ controller, keys, nextLesson, stage, share, controls: controlsWith }}
  />
{/if}
{#if showsWhatIf}
  <Lazy load={LOADERS.whatIf} props={{ controller, focus, onClose: () => (showsWhatIf = false) }} />
{/if}
{#if showsShare}<Lazy load={LOADERS.share} props={{ controller, onClose: () => (showsShare = false) }} />{/if}
{#if controller.showsLiveSettings}<Lazy
    load={LOADERS.live}
    props={{ onClose: (isReady: boolean) => controller.closeLiveSettings(isReady) }}
  />{/if}

<style>
  @media (max-width: 700px) {
    .present {
      display: none;
    }
  }
</style>
