<!-- @component A transcript on the desk of a lesson. The page and the exported player both show this. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PHASES } from '../../log/events.ts';
  import type CodeView from '../editor/CodeView.svelte';
  import ContextBar from '../guide/ContextBar.svelte';
  import Controls from '../player/Controls.svelte';
  import Desk from '../player/Desk.svelte';
  import type { StepKeys } from '../player/keys.ts';
  import Timeline, { type Mark } from '../player/Timeline.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import Stage from '../stage/Stage.svelte';
  import RepoList from '../terminal/RepoList.svelte';
  import TerminalLines from '../terminal/TerminalLines.svelte';
  import { words } from '../words.ts';
  import { contextOfFrame } from './context-of-frame.ts';
  import { rowOfFile } from './file-rows.ts';
  import { linesOfFrame } from './lines-of-frame.ts';
  import Pacing from './Pacing.svelte';
  import { replayWords } from './replay-words.ts';
  import ReplayGuide from './ReplayGuide.svelte';
  import ReplayInspector from './ReplayInspector.svelte';
  import { scenesOfFrame } from './scene-of-frame.ts';
  import type { Viewing } from './viewing.svelte.ts';

  interface Props {
    viewing: Viewing;
    notes: Record<number, string>;
    /** Said at every step, such as that the transcript is made up. */
    remark?: string;
    /** An exported player has no editor. */
    editor?: typeof CodeView;
    /** Further buttons under the explanation. */
    actions?: Snippet;
  }

  const { viewing, notes, remark, editor, actions }: Props = $props();
  const t = $derived(replayWords());
  const { frame, outline } = $derived(viewing);
  const hasErrors = $derived(outline.timeline.flags.some((_, seq) => viewing.hasFlag(seq, 'error')));
  const onMark = (id: string | undefined): void => void (viewing.markedCall = id);

  const keys: StepKeys = {
    next: () => viewing.jump(viewing.neighbour(1)),
    back: () => viewing.jump(viewing.neighbour(-1)),
    nextLap: () => viewing.jump(viewing.lapStart(1)),
    backLap: () => viewing.jump(viewing.lapStart(-1)),
    toStart: () => viewing.jump(0),
    toEnd: () => viewing.jump(viewing.last),
    togglePlay(): void {
      viewing.playing = !viewing.playing;
      if (viewing.playing) viewing.seek(viewing.neighbour(1) ?? viewing.only?.[0] ?? 0);
    },
  };

  function markAt(seq: number): Mark {
    const { phase, lap } = outline.timeline;
    return {
      phase: PHASES[phase[seq] ?? 0] ?? 'user',
      startsLap: seq > 0 && lap[seq] !== lap[seq - 1],
      isError: viewing.hasFlag(seq, 'error'),
    };
  }

  function repoRemark(): string {
    if (frame.fileCount === 0) return t.repo.none;
    const shown = frame.recentFiles.length;
    return frame.fileCount > shown ? t.repo.latest(shown, frame.fileCount) : t.repo.onlyShown;
  }

  $effect(() => {
    if (!viewing.playing) return;
    const next = viewing.neighbour(1);
    if (next === undefined) return void (viewing.playing = false);
    const timer = setTimeout(() => viewing.seek(next), viewing.waitBefore(next) / preferences.speed);
    return () => clearTimeout(timer);
  });
</script>

<Desk>
  {#snippet terminal()}
    <TerminalLines lines={linesOfFrame(frame, outline.summary, t)} marked={viewing.markedCall} {onMark}>
      {#snippet footer()}<Pacing {viewing} />{/snippet}
    </TerminalLines>
  {/snippet}
  {#snippet repo()}
    <RepoList
      rows={frame.recentFiles.map(rowOfFile)}
      remark={repoRemark()}
      current={viewing.pinnedTab === 'file' ? viewing.chosenPath : undefined}
      onOpen={(path) => ([viewing.pinnedTab, viewing.chosenPath] = ['file', path])}
    />
  {/snippet}
  {#snippet stage()}
    <Stage
      scenes={scenesOfFrame(frame, { outline, t, stage: words().app.stage })}
      phase={frame.step.phase}
      step={viewing.seq}
      ended={viewing.seq === viewing.last}
      direction={viewing.direction}
      marked={viewing.markedCall}
      {onMark}
    />
  {/snippet}
  {#snippet inspector()}<ReplayInspector {viewing} {editor} />{/snippet}
  {#snippet guide()}<ReplayGuide {viewing} note={notes[viewing.seq]} {remark} {actions} />{/snippet}
  {#snippet context()}<ContextBar {...contextOfFrame(frame, words().app.context, t.context)} />{/snippet}
  {#snippet controls()}
    <Controls
      {keys}
      stepIndex={viewing.seq}
      canGoOn={viewing.neighbour(1) !== undefined}
      playing={viewing.playing}
    >
      {#snippet timeline()}
        <Timeline count={viewing.last + 1} index={viewing.seq} {markAt} onSeek={(seq) => viewing.jump(seq)} />
      {/snippet}
      {#if viewing.only}
        <button
          class="button primary"
          title={t.search.filteredHint}
          onclick={() => (viewing.only = undefined)}
        >
          {t.search.filtered}<span aria-hidden="true">✕</span>
        </button>
      {:else if hasErrors}
        <button class="button" onclick={() => viewing.jump(viewing.nextError())}>{t.nextError}</button>
      {/if}
    </Controls>
  {/snippet}
</Desk>
