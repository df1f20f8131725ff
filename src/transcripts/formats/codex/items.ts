import type { Chat } from '../../import/chat.ts';
import { blocksOf, readContent } from '../../import/content.ts';
import type { Recorder } from '../../import/recorder.ts';
import { asText, fields, string, type Fields } from '../../json.ts';
import { operationsOfScript } from '../../replay/bundled-calls.ts';
import { addResponseItem, isResponseItem } from '../chat/response-items.ts';

const HARNESS_TAG =
  /^<(environment_context|user_instructions|user_shell_command|user_action|skill|subagent_notification|\w+_instructions|\w+_context|recommended_plugins|\/?image)\b/;

const SHELL_TOOLS = ['exec_command', 'shell_command', 'shell'];

/** Returns whether the person wrote some of it. */
function addInput(chat: Chat, { role, content }: Fields): boolean {
  const typed = blocksOf(content).filter((block) => {
    const text = asText(block.text);
    const label = role === 'user' ? HARNESS_TAG.exec(text)?.[1] : asText(role);
    if (label === 'environment_context') chat.recorder.about.cwd ??= /<cwd>([^<]+)</.exec(text)?.[1];
    if (text.startsWith('<turn_aborted>')) chat.add({ kind: 'interrupt', text });
    else if (text.startsWith('# AGENTS.md instructions'))
      chat.add({ kind: 'context', source: 'claude_md', label: 'AGENTS.md', text });
    else if (label !== undefined) chat.add({ kind: 'context', source: 'harness', label, text });
    else return true;
    return false;
  });
  if (typed.length > 0) chat.add({ kind: 'prompt', ...readContent(typed) });
  return typed.length > 0;
}

/** Whether an `exec` script runs a command or a patch that it works out as it runs. */
function hidesCall({ name, input: script }: Fields): boolean {
  return (
    name === 'exec' &&
    operationsOfScript(string(script) ?? '').some(
      ({ name: tool, input }) =>
        (tool === 'apply_patch' && !input) ||
        (SHELL_TOOLS.includes(tool) && !(fields(input).cmd ?? fields(input).command)),
    )
  );
}

/** Plays an item of a rollout. Returns whether it is a prompt. */
export function addCodexItem(chat: Chat, item: Fields): boolean {
  if (hidesCall(item)) chat.recorder.skipCall();
  if (item.role === 'assistant') chat.addFromModel([{ kind: 'text', ...readContent(item.content) }]);
  else if (item.role !== undefined) return addInput(chat, item);
  else if (isResponseItem(item)) addResponseItem(chat, item, { isCodex: true });
  else if (item.type !== 'ghost_snapshot') chat.recorder.skipUnknown(item.type);
  return false;
}

/** Each thread has a file of its own, whose name ends in its id. A task's path does not tell the name. */
export function warnOfMissingRollout(recorder: Recorder, thread: string): void {
  const name = thread.includes('/') ? `rollout-….jsonl (${thread})` : `rollout-…-${thread}.jsonl`;
  recorder.warn({ code: 'missing_file', name });
}
