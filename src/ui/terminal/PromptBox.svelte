<script lang="ts">
  import { ownCommandEvent } from '../../loop/own-shell.ts';
  import { suggestedPrompts } from '../../models/scripted/scripted.ts';
  import type { Controller } from '../player/controller.svelte.ts';
  import { isSend } from '../player/keys.ts';
  import { words } from '../words.ts';

  const { controller, onCycleMode }: { controller: Controller; onCycleMode?(): void } = $props();
  const t = $derived(words().app.terminal);
  const session = $derived(controller.session);
  const text = $derived(controller.promptText);
  const command = $derived(/^[!！]\s*(\S[^]*)$/.exec(text.trim())?.[1]);
  const canSend = $derived(!!command || (controller.move === 'prompt' && text.trim() !== ''));
  const isRunning = $derived(session.atEnd && controller.move !== 'prompt');
  const suggestions = $derived(
    controller.move === 'prompt' && text === '' && controller.driver === 'script'
      ? suggestedPrompts(session.lesson.scripts, session.text)
      : [],
  );
  let box: HTMLTextAreaElement;
  /** Shift+Tab changes the mode, as in the real terminal. After Esc it moves the focus again, so the box is no trap. */
  let releasesTab = false;

  async function send(): Promise<void> {
    if (!canSend) return;
    if (command) {
      const line = command;
      controller.typed = undefined;
      return controller.act((state, ports) => ownCommandEvent(line, state, ports));
    }
    const playsOn = controller.typed !== undefined && controller.driver === 'script';
    await controller.sendPrompt();
    if (playsOn) controller.playing = true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const cycles = event.key === 'Tab' && event.shiftKey && onCycleMode && !releasesTab;
    if (event.key !== 'Shift') releasesTab = event.key === 'Escape';
    if (!cycles && !isSend(event)) return;
    event.preventDefault();
    if (cycles) onCycleMode();
    else send();
  }
</script>

{#each suggestions.slice(0, 4) as suggestion (suggestion)}
  <button
    class="suggestion clip"
    title={suggestion}
    onclick={() => (
      (controller.typed = suggestion),
      controller.sendPrompt(),
      box.focus({ preventScroll: true })
    )}
  >
    ↳ {suggestion}
  </button>
{/each}
<div class={['box', { ready: canSend }]}>
  <span aria-hidden="true">&gt;</span>
  <textarea
    bind:this={box}
    data-prompt
    rows="1"
    aria-label={t.prompt}
    title={onCycleMode && t.tabHint}
    placeholder={controller.move !== 'prompt' ? '' : onCycleMode ? t.typePromptOrCommand : t.typePrompt}
    value={text}
    oninput={({ currentTarget }) => (controller.typed = currentTarget.value)}
    onfocus={() => controller.typed === undefined && box.select()}
    {onkeydown}></textarea>
  {#if isRunning && !command}
    <button title={t.interrupt} aria-label="Esc: {t.interrupt}" onclick={() => controller.interrupt()}>
      Esc
    </button>
  {:else}
    <button title={t.send} aria-label={t.send} disabled={!canSend} onclick={send}>↵</button>
  {/if}
</div>

<style>
  .box {
    display: flex;
    min-width: 0;
    align-items: start;
    gap: 7px;
    padding: 4px 4px 4px 9px;
    border: 1px solid var(--line-strong);
    border-radius: 9px;
  }
  .ready,
  .box:focus-within {
    border-color: var(--you);
  }
  .box:has(textarea:focus) {
    box-shadow: 0 0 0 1px var(--you);
  }
  span,
  textarea {
    padding: 3px 0;
    color: var(--you);
  }
  textarea {
    flex: 1;
    min-width: 0;
    max-height: 7lh;
    border: 0;
    outline: 0;
    background: none;
    resize: none;
    overflow-wrap: anywhere;
    field-sizing: content;
  }
  textarea::placeholder {
    color: var(--muted);
  }
  .box button {
    align-self: end;
    min-width: 26px;
    height: 25px;
    padding: 0 5px;
    border-radius: 6px;
    background: var(--sunken);
    text-align: center;
  }
  .suggestion {
    min-height: 24px;
    color: var(--you);
  }
  .suggestion:hover {
    text-decoration: underline;
  }
</style>
