<!-- @component The learner writes the model's reply: words and calls, in a form made from the schemas or as JSON. -->
<script lang="ts">
  import { fieldsOf, type ApiTool } from '../../log/messages.ts';
  import type { Intent } from '../../models/simulated.ts';
  import { fieldsOfTool, inputOf, type CallDraft, type Field } from './call-draft.ts';
  import { takeoverWords } from './takeover-words.ts';

  const { tools, onSend }: { tools: ApiTool[]; onSend(intent: Intent): void } = $props();
  const t = $derived(takeoverWords().reply);
  const calls: CallDraft[] = $state([]);
  let text = $state('');
  let json: string | undefined = $state();
  let problem = $state('');

  const fieldsFor = ({ name }: CallDraft): Field[] => fieldsOfTool(tools.find((tool) => tool.name === name));
  const typedCalls = (): NonNullable<Intent['calls']> =>
    calls.map((call) => ({ name: call.name, input: inputOf(call, fieldsFor(call)) }));

  function toggleJson(): void {
    const examples = calls.length > 0 ? typedCalls() : [{ name: tools[0]?.name ?? '', input: {} }];
    const blocks = [
      ...(text ? [{ type: 'text', text }] : []),
      ...examples.map((call) => ({ type: 'tool_use', ...call })),
    ];
    json = json === undefined ? JSON.stringify(blocks, undefined, 2) : undefined;
    problem = '';
  }

  function intentOf(source: string): Intent {
    const blocks = [JSON.parse(source)].flat().map(fieldsOf);
    const stray = blocks.findIndex(
      (block) => typeof (block.type === 'text' ? block.text : block.name) !== 'string',
    );
    if (stray >= 0) throw new Error(t.badBlock(stray + 1));
    const texts = blocks.filter(({ type }) => type === 'text');
    const uses = blocks.filter(({ type }) => type !== 'text');
    return {
      text: texts.map((block) => block.text).join('\n\n'),
      calls: uses.map(({ name, input = {} }) => ({ name: String(name), input })),
    };
  }

  function send(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const intent = json === undefined ? { text: text.trim(), calls: typedCalls() } : intentOf(json);
      if (!intent.text && !intent.calls?.length) throw new Error(t.empty);
      onSend(intent);
    } catch (error) {
      problem = error instanceof SyntaxError ? `${t.notJson} ${error.message}` : (error as Error).message;
    }
  }
</script>

{#snippet input(call: CallDraft, { name, description, options }: Field)}
  <label class="field" title={description}>
    <code>{name}</code>
    {#if options}
      <select class="input mono" bind:value={call.values[name]}>
        <option value=""></option>
        {#each options as option (option)}<option>{option}</option>{/each}
      </select>
    {:else}
      <textarea
        class="input mono"
        rows="1"
        placeholder={description}
        spellcheck="false"
        bind:value={call.values[name]}></textarea>
    {/if}
  </label>
{/snippet}

<form class="stack" onsubmit={send}>
  {#if json === undefined}
    <div class="row tools" role="group" aria-label={t.addCall}>
      {#each tools as { name, description } (name)}
        <button
          type="button"
          class="button small mono"
          title={description}
          onclick={() => calls.push({ name, values: {} })}
        >
          + {name}
        </button>
      {/each}
    </div>
    {#each calls as call, index (call)}
      {const fields = $derived(fieldsFor(call))}
      <fieldset
        class="notice stack"
        data-role="tool_use"
        aria-label="tool_use {call.name}"
        {@attach (node) => node.querySelector('textarea')?.focus()}
      >
        <div class="row head">
          <strong class="mono clip">tool_use · {call.name}</strong>
          <button
            type="button"
            class="button small"
            aria-label={t.removeCall}
            onclick={() => calls.splice(index, 1)}
          >
            ✕
          </button>
        </div>
        {#each fields.filter(({ isRequired }) => isRequired) as field (field.name)}{@render input(
            call,
            field,
          )}{/each}
        {#if fields.some(({ isRequired }) => !isRequired)}
          <details>
            <summary class="small">{t.optional}</summary>
            {#each fields.filter(({ isRequired }) => !isRequired) as field (field.name)}{@render input(
                call,
                field,
              )}{/each}
          </details>
        {/if}
      </fieldset>
    {/each}
    <textarea class="input" rows="1" aria-label={t.words} placeholder={t.words} bind:value={text}></textarea>
  {:else}
    <textarea class="input mono" rows="8" aria-label={t.blocks} spellcheck="false" bind:value={json}
    ></textarea>
  {/if}
  {#if problem}<p class="notice" data-role="error" role="alert">{problem}</p>{/if}
  <div class="row">
    <button class="button primary">{t.send}</button>
    <button type="button" class="button" onclick={toggleJson}>
      {json === undefined ? t.asJson : t.asForm}
    </button>
  </div>
</form>

<style>
  form {
    gap: 7px;
  }
  fieldset,
  .tools {
    gap: 4px;
  }
  .tools button {
    max-width: 100%;
    padding: 0 6px;
    overflow: hidden;
    font-size: 12px;
  }
  .head {
    flex-wrap: nowrap;
    justify-content: space-between;
    color: var(--role);
  }
  summary {
    min-height: 24px;
  }
  textarea {
    max-height: 14lh;
    field-sizing: content;
  }
</style>
