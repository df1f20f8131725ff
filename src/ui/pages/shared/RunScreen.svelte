<!-- @component A lesson or a sandbox in the player, with all that a learner can do to a run. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Tab } from '../../../frame/frame.ts';
  import { preferred, type LessonSummary } from '../../../lessons/lesson.ts';
  import { offScriptReply } from '../../../session/off-script.ts';
  import { sandboxOf } from '../../../session/sandbox-lesson.ts';
  import type { Session } from '../../../session/session.ts';
  import { toolSwitched } from '../../../session/tool-switch.ts';
  import { readDraft, writeDraft } from '../../../storage/drafts.ts';
  import type { RunStore } from '../../../storage/run-store.ts';
  import HeaderTools from '../../kit/HeaderTools.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import PageTitle from '../../kit/PageTitle.svelte';
  import { preferences } from '../../kit/preferences.svelte.ts';
  import { watched } from '../../kit/watched.svelte.ts';
  import { words } from '../../kit/words.svelte.ts';
  import { HARNESS_TABS } from '../../panels/harness-tabs.ts';
  import { screen } from '../../player/view.svelte.ts';
  import FocusedRun from './FocusedRun.svelte';
  import { followRun } from './follow-run.svelte.ts';
  import { loadEditor } from './load-editor.ts';

  interface Props {
    session: Session;
    /** The route, under which its runs and drafts are stored. */
    path: string;
    /** Missing in an embed, and on a first visit until its first step. */
    store?: RunStore;
    nextLesson?: LessonSummary;
    /** Shown under the explanation. */
    aside?: Snippet<[{ session: Session; onWriteTool(): void }]>;
  }

  const { session: given, path, store, nextLesson, aside }: Props = $props();
  const LOADERS = {
    move: () => import('../../features/takeover/YourMove.svelte'),
    drivers: () => import('../../features/takeover/DriverSwitch.svelte'),
    whatIf: () => import('../../features/takeover/WhatIf.svelte'),
    manyRuns: () => import('../../features/many-runs/ManyRuns.svelte'),
    manyRunsButton: () => import('../../features/many-runs/ManyRunsButton.svelte'),
    challenge: () => import('../../features/challenge/Challenge.svelte'),
    workbench: () => import('../../player/Player.svelte'),
    presentation: () => import('./PresentedRun.svelte'),
    share: () => import('../../features/share/ShareDialog.svelte'),
    exportRun: () => import('../../features/export/ExportRun.svelte'),
    saveAsLesson: () => import('../../features/authoring/SaveAsLesson.svelte'),
    live: () => import('../../features/live/LiveDialog.svelte'),
    reading: () => import('../../features/live/ReadingNotice.svelte'),
    toolEditor: () => import('../../features/tool-editor/ToolEditor.svelte'),
    notices: () => import('../../features/storage/StorageNotices.svelte'),
  };

  const plain = untrack(() => given);
  const session = watched(plain);
  const { branches, drivers, input } = session;
  const t = $derived(words().app.controls);
  const isSandbox = !!sandboxOf(plain.lesson);
  const showsEverything = $derived(isSandbox || preferences.showsEverything);
  let dialog: 'whatIf' | 'share' | 'manyRuns' | undefined = $state();
  /** For a batch, so the run on screen keeps its driver. */
  let isChoosingModel = $state(false);
  /** Opened from the share dialog, over it. */
  let saving: 'exportRun' | 'saveAsLesson' | undefined = $state();
  /** The custom tool that is being written. A new one has no name yet. */
  let editing: { name?: string } | undefined = $state();
  let notices: RunStore | undefined = $state.raw();

  const hasMove = $derived.by(() => {
    const { event } = branches;
    if (session.move === 'retry' || session.move === 'reply') return true;
    if (offScriptReply(event, branches.state) !== undefined) return true;
    return drivers.harnessByHand && (event.phase === 'harness' || event.phase === 'tool_use');
  });

  const offersManyRuns = $derived(
    !!session.batches?.all.length ||
      (session.hasExplored && (session.lesson.show.manyRuns || drivers.driver === 'live')),
  );

  function open(which: typeof dialog): void {
    void session.pause();
    dialog = which;
  }

  const tabActions = {
    stateAt: (seq: number) => branches.run.stateAt(seq),
    onRewrite: async (seq: number, text: string) =>
      (await import('../../../session/raw-reply.ts')).withRawReply(plain, seq, text),
    onSeek: (seq: number) => session.seek(seq),
    onOpenFile: (file: string) => session.inspector.openFile(file),
    onEditTool: (name?: string) => (editing = { name }),
    onSwitchTool: (name: string, isOn: boolean) =>
      input.change(({ setup }) => ({
        type: 'setup_changed',
        setup: { flags: toolSwitched(setup.flags, name, isOn) },
      })),
  };

  followRun(
    session,
    untrack(() => path),
    () => store,
  );
  plain.input.type(readDraft(untrack(() => `${path}/prompt`)));
  const typed = $derived(input.typed);
  $effect(() => void writeDraft(`${path}/prompt`, typed));

  $effect(() => {
    notices = store && watched(store);
  });

  $effect(() => {
    void preferences.language;
    void untrack(() => plain.followLanguage());
  });

  $effect(() => () => plain.close());
</script>

<PageTitle text={session.text.title} />

{#snippet share()}<button class="button" onclick={() => open('share')}>{t.share}</button>{/snippet}

{#snippet whatIf()}
  {#if session.showsControls}
    <button class="button" onclick={() => open('whatIf')}>
      {t.whatIf}
      {#if branches.all.length > 1}
        <span class="badge">{t.run(branches.all.indexOf(branches.current) + 1, branches.all.length)}</span>
      {/if}
    </button>
  {/if}
{/snippet}

{#snippet viewSwitch()}
  <button class="button plain" onclick={() => preferences.toggleEverything()}>
    {showsEverything ? t.showLess : t.showEverything}
  </button>
{/snippet}

<HeaderTools always={isSandbox ? undefined : viewSwitch} isFolded={!showsEverything}>
  {#if session.showsControls}<Lazy load={LOADERS.drivers} props={{ session }} />{@render share()}{/if}
  <button class="button present" onclick={() => screen.show('present')}>{t.present}</button>
</HeaderTools>

{#snippet move()}<Lazy load={LOADERS.move} props={{ session, path }} />{/snippet}

{#snippet otherTab(tab: Tab)}
  {const { harness, explanation } = $derived(session.frame)}
  {const load = $derived(HARNESS_TABS[tab])}
  {#if harness && load}<Lazy {load} props={{ harness, evidence: explanation.evidence, ...tabActions }} />{/if}
{/snippet}

{#snippet after()}
  {#if session.lesson.challenge && session.hasExplored}
    <Lazy load={LOADERS.challenge} props={{ session }} />
  {/if}
  <div class="row onward">
    {#if nextLesson && (session.hasEnded || (session.hasExplored && input.takesPrompt))}
      <!-- It can move under the pointer between the two clicks of a double click. -->
      <a
        class="button"
        href="#/lesson/{nextLesson.id}"
        onclick={(event) => event.detail > 1 && event.preventDefault()}
      >
        <span class="clip">
          {words().app.guide.nextLesson(preferred(nextLesson.titles, preferences.language))}
        </span>→
      </a>
    {/if}
    {#if !showsEverything && session.hasExplored}{@render whatIf()}{/if}
    {#if offersManyRuns}<Lazy
        load={LOADERS.manyRunsButton}
        props={{ session, onOpen: () => open('manyRuns') }}
      />{/if}
  </div>
  {@render aside?.({ session, onWriteTool: () => (editing = {}) })}
{/snippet}

{#snippet openWhole()}
  <a
    class="button small"
    href={screen.addressOfWhole()}
    target="_blank"
    title={t.openWhole}
    aria-label={t.openWhole}
    onfocus={({ currentTarget }) => (currentTarget.href = screen.addressOfWhole())}
    onpointerenter={({ currentTarget }) => (currentTarget.href = screen.addressOfWhole())}
  >
    ↗
  </a>
{/snippet}

<h1 class="visually-hidden">{session.text.title}</h1>
{#if screen.view === 'present'}
  <Lazy load={LOADERS.presentation} props={{ session, otherTab, share }} />
{:else if screen.view === 'embed'}
  <FocusedRun {session} {otherTab} buttons={openWhole} />
{:else if showsEverything}
  <Lazy
    load={LOADERS.workbench}
    props={{
      source: session,
      loadEditor,
      move: hasMove ? move : undefined,
      otherTab,
      after,
      buttons: whatIf,
      onPredict: () => session.passPrediction(),
    }}
  />
{:else}
  <FocusedRun {session} {otherTab} move={hasMove ? move : undefined} {after} />
{/if}

{#if dialog === 'whatIf'}
  <Lazy
    load={LOADERS.whatIf}
    props={{ session, onManyRuns: () => open('manyRuns'), onClose: () => (dialog = undefined) }}
  />
{:else if dialog === 'manyRuns'}
  <Lazy
    load={LOADERS.manyRuns}
    props={{ session, onChooseModel: () => (isChoosingModel = true), onClose: () => (dialog = undefined) }}
  />
{:else if dialog === 'share'}
  <Lazy
    load={LOADERS.share}
    props={{ session, onSave: (kind: typeof saving) => (saving = kind), onClose: () => (dialog = undefined) }}
  />
{/if}
{#if saving}<Lazy
    load={LOADERS[saving]}
    props={{ session, path, onClose: () => (saving = undefined) }}
  />{/if}
{#if editing}
  <Lazy
    load={LOADERS.toolEditor}
    props={{ session, path, name: editing.name, onClose: () => (editing = undefined) }}
  />
{/if}
{#if isChoosingModel}<Lazy load={LOADERS.live} props={{ onClose: () => (isChoosingModel = false) }} />{/if}
{#if drivers.showsLiveSettings}<Lazy
    load={LOADERS.live}
    props={{ onClose: () => drivers.closeLiveSettings() }}
  />{/if}
{#if drivers.live}<Lazy load={LOADERS.reading} props={{}} />{/if}
{#if notices && (notices.trouble || notices.unreadable || notices.filesLeftOut.length > 0 || drivers.wasLive)}
  <Lazy load={LOADERS.notices} props={{ session, store: notices }} />
{/if}

<style>
  .onward:not(:has(*)) {
    display: none;
  }
  .onward a {
    max-width: 100%;
  }
  @media (max-width: 700px) {
    .present {
      display: none;
    }
  }
</style>
