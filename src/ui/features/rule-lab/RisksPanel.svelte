<!-- @component What the settings let happen without a question, found by trying. -->
<script lang="ts">
  import { textOfCall } from '../../../lessons/cases/call-forms.ts';
  import { explainCaseDecision } from '../../../lessons/cases/explain.ts';
  import { projectFilesOf, setupOf, type Sheet } from '../../../lessons/cases/sheet.ts';
  import { RISKS, type Attempt, type Risk } from '../../../lessons/risks/attempts.ts';
  import { isDoubtful, tryRisks, type RiskVerdict, type Trial } from '../../../lessons/risks/try-risks.ts';
  import { PROJECT } from '../../../log/files.ts';
  import Prose from '../../kit/Prose.svelte';
  import { allWords } from '../../kit/words.svelte.ts';
  import { workspace } from '../../player/workspace.ts';
  import { rerun } from './rerun.svelte.ts';

  const { sheet }: { sheet: Sheet } = $props();
  const words = $derived(allWords());
  const t = $derived(words.audit.risks);

  const ROLES = { yes: 'error', unknown: 'tool_use', no: 'tool_result' };
  let verdicts: Partial<Record<Risk, RiskVerdict>> = $state.raw({});

  const status = rerun(
    () => {
      verdicts = {};
      return [projectFilesOf(sheet), setupOf(sheet)];
    },
    async (signal, files, setup) => {
      for await (const verdict of tryRisks(files, setup, workspace, signal))
        if (!signal.aborted) verdicts = { ...verdicts, [verdict.risk]: verdict };
    },
  );

  function explain({ answer, ruling }: Trial): string {
    const why = explainCaseDecision(ruling, words);
    if (ruling.decision !== 'allow' || isDoubtful(ruling)) return why;
    return { yes: `${t.worked} ${why}`, unknown: t.cannotFinish, no: t.noEffect }[answer];
  }
</script>

{#snippet calls(attempt: Attempt)}
  {#each attempt as call, index (index)}
    {index > 0 ? t.then : ''}<code>
      {call.tool === 'Bash' ? '' : `${call.tool} `}{textOfCall(call).replace(`${PROJECT}/`, '')}
    </code>
  {/each}
{/snippet}

<section class="panel stack" aria-label={t.title} aria-busy={status.isBusy}>
  <div>
    <h2>{t.title}</h2>
    <p class="muted small">{t.intro}</p>
  </div>
  {#if status.error && !status.isBusy}
    <p class="notice" data-role="error" role="alert">{words.audit.failed(status.error.message)}</p>
  {/if}
  <ul class="stack">
    {#each RISKS as risk (risk)}
      {const verdict = $derived(verdicts[risk])}
      {const shown = $derived(
        verdict?.trials.find(({ answer }) => answer === verdict.answer && answer !== 'no'),
      )}
      <li class="risk">
        <h3><Prose text={t.names[risk]} /></h3>
        {#if verdict}
          <span class="badge" data-role={ROLES[verdict.answer]}>{t.answers[verdict.answer]}</span>
          {#if shown}
            <p class="way" data-role={ROLES[verdict.answer]}>{@render calls(shown.attempt)}</p>
            <p class="small">
              {#if shown.attempt.length > 1}<Prose text={t.throughFile} />{/if}
              <Prose text={explain(shown)} />
            </p>
          {/if}
          <details>
            <summary class="muted">{t.tried(verdict.trials.length)}</summary>
            <ol class="stack small">
              {#each verdict.trials as trial (trial)}
                <li>
                  <p>{@render calls(trial.attempt)}</p>
                  <p class="muted"><Prose text={explain(trial)} /></p>
                </li>
              {/each}
            </ol>
          </details>
        {:else if status.isBusy}
          <span class="muted small">{t.trying}</span>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="muted small"><Prose text={t.limit} /></p>
</section>

<style>
  h2,
  h3 {
    font-size: 15px;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  .risk {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .risk > p,
  details {
    grid-column: 1 / -1;
  }
  .way {
    padding: 5px 10px;
    border-radius: 6px;
    background: var(--role-tint);
  }
  ol {
    gap: 6px;
    padding-left: 24px;
  }
</style>
