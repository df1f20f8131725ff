<!-- @component A lesson in the Focus view. Present mode and embeds change only its explanation and its keys. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tab } from '../../../frame/frame.ts';
  import type { Session } from '../../../session/session.ts';
  import { LoadFailed } from '../../../workspace/client.ts';
  import Gloss from '../../kit/Gloss.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import { trailing } from '../../kit/trailing.svelte.ts';
  import { loadAllWords } from '../../kit/words.svelte.ts';
  import Explanation from '../../panels/explanation/Explanation.svelte';
  import Prediction from '../../panels/explanation/Prediction.svelte';
  import Focus from '../../player/Focus.svelte';
  import { keysOf, type StepKeys } from '../../player/keys.svelte.ts';
  import { loadEditor } from './load-editor.ts';

  interface Props {
    session: Session;
    otherTab: Snippet<[Tab]>;
    move?: Snippet;
    after?: Snippet;
    buttons?: Snippet;
    projection?: { keys: StepKeys; explanation: Snippet; canGoOn: boolean };
  }

  const { session, otherTab, move, after: more, buttons, projection }: Props = $props();
  const loadPanel = (): Promise<typeof import('../../player/EvidencePanel.svelte')> =>
    import('../../player/EvidencePanel.svelte');
  const { frame, inspector, guided } = $derived(session);
  const { headline, body, prediction } = $derived(frame.explanation);
  const isProjected = $derived(!!projection);
  /** A panel resizes the whole stage, so it comes and goes once the step is painted. */
  const panel = $derived.by(trailing(() => inspector.besideStage));
  const hasArrived = $derived.by(trailing(() => inspector.arrived.length > 0));
  const hasPanel = $derived(!!panel);
  const needsAllWords = $derived(frame.step > 0 || headline === '');
  $effect(() => void (needsAllWords && loadAllWords().catch(() => session.report(new LoadFailed()))));

  let predictionShown: typeof prediction;
  /** On a phone it lies below the panel, where Next would pass it unseen. */
  function showsPredictionFirst(): boolean {
    const node = predictionShown !== prediction && document.querySelector('[data-unanswered]');
    if (!node || innerWidth > 700 || node.getBoundingClientRect().bottom < innerHeight - 60) return false;
    predictionShown = prediction;
    node.scrollIntoView({ block: 'nearest' });
    return true;
  }

  const keys: StepKeys = $derived({
    ...keysOf(session),
    next: (isRepeat) => void (showsPredictionFirst() || guided.next(isRepeat)),
    back: () => guided.back(),
  });
</script>

{#snippet explanation()}
  <Explanation
    phase={frame.phase}
    lap={frame.scenes.at(-1)?.lap}
    {headline}
    {body}
    isPassing={guided.isPassing}
    terms={frame.step > 0}
  />
  <Gloss text={frame.explanation.forModel} />
  {@render move?.()}
{/snippet}

{#snippet after()}
  {#if prediction && !move}
    {#key frame.step}<Prediction {prediction} onChoose={() => session.passPrediction()} />{/key}
  {/if}
  {@render more?.()}
{/snippet}

{#snippet evidence()}
  <Lazy load={loadPanel} props={{ session, panel, otherTab, loadEditor, isProjected }} />
{/snippet}

<Focus
  source={session}
  keys={projection?.keys ?? keys}
  explanation={projection?.explanation ?? explanation}
  after={isProjected ? undefined : after}
  evidence={hasPanel || (!isProjected && hasArrived) ? evidence : undefined}
  canGoOn={projection?.canGoOn}
  onOpenFile={session.hasExplored && !isProjected ? (path) => inspector.openFile(path) : undefined}
  {isProjected}
  {hasPanel}
  {buttons}
/>
