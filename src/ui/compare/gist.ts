import type { RunEvent } from '../../log/events.ts';
import { shortPath } from '../../log/files.ts';
import { callsOf, fieldsOf, textOf, type ToolUseBlock } from '../../log/messages.ts';
import type en from '../../text/en/compare.ts';
import { clipped } from '../../text/markup.ts';

const LONGEST_GIST = 400;

export function callGist({ name, input }: ToolUseBlock): string {
  const subject = Object.values(fieldsOf(input)).find((value) => typeof value === 'string') ?? '';
  return `${name}(${clipped(shortPath(subject), 80)})`;
}

/** What happened in an event, and the part of its data most likely to differ from another run's. */
export function eventGist(event: RunEvent, t: typeof en): { what: string; detail: string } {
  const [what, detail = ''] = describe(event, t);
  return { what, detail: detail.length > LONGEST_GIST ? `${detail.slice(0, LONGEST_GIST)}…` : detail };
}

function describe(event: RunEvent, t: typeof en): [string, string?] {
  switch (event.type) {
    case 'run_started':
      return [t.events.started];
    case 'user_message':
      return [t.events.prompt, event.text];
    case 'context_added':
      return [t.events.context, event.text];
    case 'request_sent':
      return [t.events.request, event.preamble?.params.model];
    case 'model_replied':
      return [
        t.events.reply,
        [textOf(event.reply.content), ...callsOf(event.reply).map(callGist)].join('\n').trim(),
      ];
    case 'model_failed':
      return [t.events.failure, event.error.message];
    case 'permission_decided':
      return [t.decisions[event.verdict.decision], event.refusal?.content];
    case 'permission_answered':
      return [t.answers[event.answer.choice], 'comment' in event.answer ? event.answer.comment : ''];
    case 'tool_ran':
      return [t.events.ran, event.outcome.content];
    case 'results_sent':
      return [t.events.results, event.results.map(({ content }) => content).join('\n')];
    case 'files_edited':
      return [t.events.edited, event.command?.text ?? Object.keys(event.changes).map(shortPath).join('\n')];
    case 'setup_changed':
      return [t.events.setup, JSON.stringify(event.setup)];
    case 'interrupted':
      return [t.events.interrupted];
    case 'turn_ended':
      return [t.events.ended, event.reason];
    default:
      return [t.events.other, event.type];
  }
}
