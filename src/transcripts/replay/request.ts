import type { Block, Message } from '../../log/messages.ts';
import type { RecordedPreamble, SentMessage, Step } from '../model.ts';
import { originOf } from './context.ts';
import { textOfStep } from './step-text.ts';

export interface RequestView extends RecordedPreamble {
  /** The `request` step that it belongs to. */
  seq: number;
  /** The messages were put together from the steps, so they may differ from what was sent. */
  rebuilt: boolean;
  messageCount: number;
  /** The index of `messages[0]` in the whole list. */
  firstMessage: number;
  messages: unknown[];
}

export function recordedMessages(sent: readonly SentMessage[], last: number): unknown[] {
  const messages: unknown[] = [];
  for (let entry = sent[last]; entry; entry = sent[entry.previous ?? -1]) messages.push(entry.message);
  return messages.reverse();
}

/** Steps in the API's shape: neighbours of one role are one message, with its results first. */
export function rebuiltMessages(steps: readonly Step[]): Message[] {
  const messages: Message[] = [];
  let results = 0;
  for (const step of steps) {
    if (!originOf(step)) continue;
    const role = step.phase === 'model' || step.phase === 'tool_use' ? 'assistant' : 'user';
    let message = messages.at(-1);
    if (message?.role !== role) {
      messages.push((message = { role, content: [] }));
      results = 0;
    }
    if (step.kind === 'result') message.content.splice(results++, 0, step.block);
    else message.content.push(blockOf(step));
  }
  return messages;
}

function blockOf(step: Step): Block {
  if (step.kind === 'call') return step.block;
  const text = textOfStep(step);
  return step.kind === 'thinking'
    ? { type: 'thinking', thinking: text, signature: '' }
    : { type: 'text', text };
}
