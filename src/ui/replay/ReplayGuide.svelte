<script lang="ts">
  import type { Snippet } from 'svelte';
  import Explanation from '../guide/Explanation.svelte';
  import Paragraphs from '../parts/Paragraphs.svelte';
  import { words } from '../words.ts';
  import { explainStep } from './explain-step.ts';
  import OverviewDialog from './OverviewDialog.svelte';
  import { describeError, explainWords, replayWords } from './replay-words.ts';
  import type { Viewing } from './viewing.svelte.ts';

  interface Props {
    viewing: Viewing;
    note?: string;
    remark?: string;
    actions?: Snippet;
  }

  const { viewing, note, remark, actions }: Props = $props();
  const t = $derived(replayWords());
  const [headline = '', ...paragraphs] = $derived(explainStep(viewing.frame, explainWords()));
  const { warnings } = $derived(viewing.outline.summary);
  let showsOverview = $state(false);
</script>

<section class="panel" aria-label={words().app.guide.label}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="told stack" tabindex="0">
    {#if viewing.trouble}<p class="notice" data-role="error" role="alert">
        {describeError(viewing.trouble)}
      </p>{/if}
    <Explanation phase={viewing.frame.step.phase} {headline} body={paragraphs.join('\n\n')} terms />
    <div aria-live="polite">
      {#if note}
        <div class="notice stack" data-role="user">
          <h3 class="eyebrow">{t.note}</h3>
          <Paragraphs text={note} />
        </div>
      {/if}
    </div>
    {#if viewing.seq === 0 && warnings[0]}
      <button class="notice" data-role="tool_use" onclick={() => (viewing.pinnedTab = 'warnings')}>
        <strong>{t.warnings(warnings.length)}</strong><br />{t.problem(warnings[0])}
      </button>
    {/if}
  </div>
  <div class="foot row">
    {#if remark}<p class="small muted">{remark}</p>{/if}
    <button class="button" onclick={() => ([viewing.playing, showsOverview] = [false, true])}>
      {t.overview.title}
    </button>
    {@render actions?.()}
  </div>
</section>
{#if showsOverview}<OverviewDialog {viewing} onClose={() => (showsOverview = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .told {
    position: relative;
    padding: 13px 16px 0;
    overflow: hidden auto;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .notice.stack {
    gap: 4px;
    font-size: 14px;
  }
  .foot {
    padding: 8px 16px 12px;
  }
  .foot p {
    flex-basis: 100%;
  }
</style>
