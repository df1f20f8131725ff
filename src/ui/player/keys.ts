export interface StepKeys {
  next(): void;
  back(): void;
  nextLap(): void;
  backLap(): void;
  toStart(): void;
  toEnd(): void;
  togglePlay(): void;
  escape?(): void;
  help?(): void;
}

/** The keys of any screen that steps through a run. A key that the focused control needs is left to it. */
export function handleStepKey(event: KeyboardEvent, keys: StepKeys): void {
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector('dialog[open]') || target.closest('.monaco-editor')) return;

  const isEmptyPrompt = target.matches('[data-prompt]') && (target as HTMLTextAreaElement).value === '';
  const takesText = target.matches('input:not([type=checkbox]), textarea, select');
  const takesSpace = takesText || target.matches('button, summary, input');
  const whenFree = (isTaken: boolean, action?: () => void): (() => void) | undefined =>
    isTaken ? undefined : action;
  const action = new Map([
    ['ArrowRight', whenFree(takesText && !isEmptyPrompt, event.shiftKey ? keys.nextLap : keys.next)],
    ['ArrowLeft', whenFree(takesText && !isEmptyPrompt, event.shiftKey ? keys.backLap : keys.back)],
    ['PageDown', keys.next],
    ['PageUp', keys.back],
    ['Home', whenFree(takesText, keys.toStart)],
    ['End', whenFree(takesText, keys.toEnd)],
    [' ', whenFree(takesSpace, keys.togglePlay)],
    ['?', whenFree(takesText, keys.help)],
    ['Escape', keys.escape],
  ]).get(event.key);
  if (!action) return;
  event.preventDefault();
  action();
}

/** Enter that confirms an input method's candidate is not a send. Safari reports it only by this key code. */
export function isSend(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.keyCode !== 229;
}
