<!-- @component The permission gate's question, a plan to approve, or the model's own question. -->
<script lang="ts">
  import type { QuestionView } from '../../../frame/frame.ts';
  import type { PermissionAnswer } from '../../../log/permission.ts';
  import { keepInView } from '../../kit/keep-in-view.ts';
  import Prose from '../../kit/Prose.svelte';
  import { words } from '../../kit/words.svelte.ts';

  interface Props {
    question: QuestionView;
    /** The choices stand in a row. */
    isBrief?: boolean;
    onAnswer(answer: PermissionAnswer): void;
    onInView?(isInView: boolean): void;
  }

  const { question: asked, isBrief, onAnswer, onInView }: Props = $props();
  const t = $derived(words().app.question);
  const { text, quoted, change, always, fromModel: questions } = $derived(asked);
  const choices = $derived([
    { label: t.yes, choose: () => onAnswer({ choice: 'yes' }) },
    ...(always ? [{ label: always, choose: () => onAnswer({ choice: 'always' }) }] : []),
    { label: t.noAndWhy, choose: () => (comment = t.sampleReason) },
  ]);
  let comment: string | undefined = $state();
  let refusal: HTMLElement | undefined = $state();
  let isInView = false;

  function answerQuestions(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onAnswer({
      choice: 'yes',
      answers: Object.fromEntries(
        questions.map(({ question }, index) => [question, form.getAll(`q${index}`).join(', ')]),
      ),
    });
  }

  function chooseByNumber(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof Element && event.target.closest('input, textarea, select, .monaco-editor');
    if (isTyping || !isInView || event.repeat || document.querySelector('dialog[open]')) return;
    if (questions.length > 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const choice = choices[Number(event.key) - 1];
    if (choice) event.preventDefault();
    choice?.choose();
  }

  /** A key answers only a question that can be seen. */
  function bringIntoView(node: HTMLElement): () => void {
    keepInView(node);
    const observer = new IntersectionObserver((entries) => {
      isInView = entries.at(-1)?.isIntersecting ?? false;
      onInView?.(isInView);
    });
    observer.observe(node);
    return () => observer.disconnect();
  }
</script>

<!-- A phone's keyboard shrinks the window, and may cover the reason. -->
<svelte:window onkeydown={chooseByNumber} onresize={() => refusal && keepInView(refusal)} />

<div
  class={['question', { isBrief }]}
  role="group"
  data-question
  aria-label={t.label}
  {@attach bringIntoView}
>
  {#if questions.length > 0}
    <form onsubmit={answerQuestions}>
      {#each questions as { question, options, multiSelect }, index (index)}
        <fieldset>
          <legend>{question}</legend>
          {#each options as { label, description }, at (at)}
            <label>
              <input
                type={multiSelect ? 'checkbox' : 'radio'}
                name="q{index}"
                value={label}
                checked={at === 0}
              />
              <span>{label} <span class="muted">{description}</span></span>
            </label>
          {/each}
        </fieldset>
      {/each}
      <button class="first">{t.answer}</button>
    </form>
  {:else}
    {#if quoted !== undefined}<pre>{quoted}</pre>{/if}
    {#if change}<pre class="change" data-change>{change}</pre>{/if}
    <p>{text}</p>
    {#each choices.slice(0, isBrief && comment !== undefined ? 1 : undefined) as { label, choose }, index (index)}
      <button class={{ first: index === 0 && comment === undefined }} onclick={choose}>
        <span aria-hidden="true">{index + 1}</span><span><Prose text={label} /></span>
      </button>
    {/each}
    {#if comment !== undefined}
      <form
        class="refusal"
        bind:this={refusal}
        onsubmit={(event) => (
          event.preventDefault(),
          onAnswer({ choice: 'no', comment: comment?.trim() || undefined })
        )}
      >
        <input
          class="input"
          aria-label={t.reason}
          placeholder={t.noReason}
          bind:value={comment}
          {@attach (input) => input.select()}
        />
        <button class="first">{t.refuse}</button>
      </form>
    {/if}
  {/if}
</div>

<style>
  .question {
    padding: 8px;
    border: 1px solid var(--tool-use);
    border-radius: 9px;
    overflow-wrap: anywhere;
  }
  .question,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  pre {
    padding: 4px 6px;
    border-radius: 5px;
    background: var(--sunken);
    font-size: inherit;
  }
  button,
  label {
    display: flex;
    gap: 8px;
    padding: 3px 7px;
    border-radius: 5px;
  }
  button {
    align-items: center;
  }
  /* The File panel shows it better, where that is in view. */
  @media (min-width: 701px) {
    :global(main:has([data-proposed])) .change {
      display: none;
    }
  }
  label {
    padding-left: 0;
  }
  label input {
    flex: none;
    margin: 2px;
  }
  .isBrief {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border-width: 2px;
    line-height: 1.3;
    :is(pre, form) {
      flex-basis: 100%;
    }
    .refusal {
      flex: 1 1 16em;
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .change {
      overflow: hidden;
      white-space: pre;
      text-overflow: ellipsis;
    }
    p {
      margin-right: 0.5em;
      font-weight: 650;
    }
    button {
      border: 1px solid var(--line);
    }
  }
  button:hover {
    background: var(--sunken);
  }
  form > .first {
    justify-self: start;
  }
  button.first {
    background: var(--tool-use);
    color: var(--on-solid);
    font-weight: 600;
  }
</style>
