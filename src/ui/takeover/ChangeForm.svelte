<!-- @component One kind of "what if". Each forks the run at the place where that thing can still be changed. -->
<script lang="ts" module>
  export const CHANGES = ['prompt', 'file', 'rule', 'mode', 'tools', 'answer', 'result'] as const;
</script>

<script lang="ts">
  import { MAIN_AGENT, type EventBody } from '../../log/events.ts';
  import { absolutePath, canHoldFile, shortPath } from '../../log/files.ts';
  import { MODES, type Decision } from '../../log/permission.ts';
  import { agentOf } from '../../log/state.ts';
  import { answerQuestion, callAtGate } from '../../loop/gates.ts';
  import { extrasOf, modeOf, offeredToMain } from '../../loop/harness-view.ts';
  import { saveRules } from '../../policy/grants.ts';
  import { parseRules } from '../../policy/rule.ts';
  import { SETTINGS_PATHS } from '../../policy/settings.ts';
  import { createRegistry } from '../../tools/registry.ts';
  import type { InspectorFocus } from '../inspector/focus.svelte.ts';
  import type { Controller } from '../player/controller.svelte.ts';
  import { callLabel } from '../stage/scene.ts';
  import Question from '../terminal/Question.svelte';
  import { repoRows } from '../terminal/repo-rows.ts';
  import { words } from '../words.ts';
  import ResultsForm from './ResultsForm.svelte';
  import { takeoverWords } from './takeover-words.ts';
  import { toolSwitched } from './tool-switch.ts';

  interface Props {
    kind: (typeof CHANGES)[number];
    controller: Controller;
    focus: InspectorFocus;
    onDone(): void;
  }

  const { kind, controller, focus, onDone }: Props = $props();
  const t = $derived(takeoverWords().whatIf);
  const session = $derived(controller.session);
  const now = $derived(session.state);
  const prompt = $derived(
    session.latest((event) => event.type === 'user_message' && event.agentId === MAIN_AGENT),
  );
  const question = $derived(
    session.latest(({ type, position }) => type === 'permission_decided' && position === 'harness.asking'),
  );
  const sent = $derived(session.latest(({ type }) => type === 'results_sent'));
  /** A decision that is already made cannot be changed, so a new rule or mode goes in just before it. */
  const beforeDecision = $derived(
    session.event.type === 'permission_decided' ? session.cursor - 1 : session.cursor,
  );
  let problem = $state('');

  function change(seq: number, body: EventBody): void {
    controller.forkWith(seq, body);
    onDone();
  }

  const submit =
    (handle: (form: FormData) => void) =>
    (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
      event.preventDefault();
      handle(new FormData(event.currentTarget));
    };

  function changeFile(form: FormData): void {
    const path = absolutePath(String(form.get('path')).trim());
    if (!canHoldFile(now.files, path)) return void (problem = t.notAFile(shortPath(path)));
    session.fork(session.cursor, 'files_edited');
    focus.openFile(path);
    onDone();
  }

  function addRule(form: FormData): void {
    const rule = String(form.get('rule')).trim();
    const list = form.get('list') as Decision;
    if (parseRules([rule], list, 'local').length === 0) return void (problem = t.badRule);
    const changes = saveRules(now.files, [rule], list);
    if (Object.keys(changes).length > 0) change(beforeDecision, { type: 'files_edited', changes });
    else problem = t.brokenSettings(shortPath(SETTINGS_PATHS.local));
  }

  function switchTools(form: FormData): void {
    const setup = createRegistry(extrasOf(now)).tools.reduce(
      (each, { name }) => ({
        ...each,
        ...toolSwitched({ setup: each }, name, form.getAll('tool').includes(name)).setup,
      }),
      now.setup,
    );
    const seq = session.event.type === 'request_sent' ? session.cursor - 1 : session.cursor;
    change(seq, { type: 'setup_changed', setup: { flags: setup.flags } });
  }
</script>

{#snippet go()}<div><button class="button primary">{t.fork}</button></div>{/snippet}

<p class="muted">{t.about[kind]}</p>
{#if kind === 'prompt'}
  <form
    class="stack"
    onsubmit={submit((form) =>
      change((prompt?.seq ?? session.cursor + 1) - 1, {
        type: 'user_message',
        text: String(form.get('text')).trim() || controller.promptText,
      }),
    )}
  >
    <textarea
      class="input"
      name="text"
      rows="2"
      required
      aria-label={t.kinds.prompt}
      value={prompt?.type === 'user_message' ? prompt.text : controller.promptText}></textarea>
    {@render go()}
  </form>
{:else if kind === 'file'}
  <form class="stack" onsubmit={submit(changeFile)}>
    <input
      class="input mono"
      name="path"
      list="what-if-files"
      required
      aria-label={t.kinds.file}
      value={shortPath(focus.path ?? '')}
    />
    <datalist id="what-if-files">
      {#each repoRows(now, false).slice(0, 500) as { name } (name)}<option value={name}></option>{/each}
    </datalist>
    {@render go()}
  </form>
{:else if kind === 'rule'}
  <form class="stack" onsubmit={submit(addRule)}>
    <div class="pair">
      <select class="input mono" name="list" aria-label={t.list}>
        <option>deny</option><option>ask</option><option>allow</option>
      </select>
      <input class="input mono" name="rule" required aria-label={t.kinds.rule} placeholder="Edit(src/**)" />
    </div>
    {@render go()}
  </form>
{:else if kind === 'mode'}
  <form
    class="stack"
    onsubmit={submit((form) =>
      change(beforeDecision, {
        type: 'setup_changed',
        setup: { mode: MODES.find((mode) => mode === form.get('mode')) },
      }),
    )}
  >
    <fieldset aria-label={t.kinds.mode}>
      {#each MODES as mode (mode)}
        <label>
          <input
            type="radio"
            name="mode"
            value={mode}
            checked={mode === modeOf(now, agentOf(now, MAIN_AGENT))}
          />
          <span>
            <code>{mode}</code>
            <span class="small muted">{words().policy.modes[mode].replaceAll('`', '')}</span>
          </span>
        </label>
      {/each}
    </fieldset>
    {@render go()}
  </form>
{:else if kind === 'tools'}
  <form class="stack" onsubmit={submit(switchTools)}>
    <fieldset class="row" aria-label={t.kinds.tools}>
      {#each createRegistry(extrasOf(now)).tools as { name } (name)}
        <label>
          <input type="checkbox" name="tool" value={name} checked={!!offeredToMain(now).find(name)} /><code>
            {name}
          </code>
        </label>
      {/each}
    </fieldset>
    {@render go()}
  </form>
{:else if kind === 'answer' && question}
  {const { call } = $derived(callAtGate(session.run.stateAt(question.seq)))}
  <code>{callLabel(call.use)}</code>
  <Question
    {call}
    onAnswer={(answer) =>
      answerQuestion(session.run.stateAt(question.seq), answer).then((body) => change(question.seq, body))}
  />
{:else if kind === 'result' && sent?.type === 'results_sent'}
  <ResultsForm
    initial={sent.results}
    onSend={(results) => change(sent.seq - 1, { type: 'results_sent', results, byHand: true })}
  />
{:else}
  <p class="notice">{t.nothingYet}</p>
{/if}
{#if problem}<p class="notice" data-role="error" role="alert">{problem}</p>{/if}

<style>
  label {
    display: flex;
    align-items: start;
    gap: 4px;
    min-height: 26px;
  }
  label input {
    flex: none;
  }
  .pair {
    display: grid;
    grid-template-columns: 96px 1fr;
    gap: 8px;
  }
</style>
