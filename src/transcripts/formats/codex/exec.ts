import { anyUsage } from '../../import/any-usage.ts';
import { Chat, type CallPart, type ResultPart } from '../../import/chat.ts';
import { readContent } from '../../import/content.ts';
import type { Importer, Parser } from '../../import/importer.ts';
import type { Recorder } from '../../import/recorder.ts';
import { asText, count, fields, isFields, list, string, type Fields } from '../../json.ts';
import { warnOfMissingRollout } from './items.ts';

const typeOf = (item: Fields): unknown => item.type ?? item.item_type;

function callOf(item: Fields): CallPart | undefined {
  const id = string(item.id);
  switch (typeOf(item)) {
    case 'command_execution':
      return { kind: 'call', id, name: 'shell', input: { command: item.command } };
    case 'file_change':
      return { kind: 'call', id, name: 'file_change', input: { changes: item.changes } };
    case 'mcp_tool_call':
      return {
        kind: 'call',
        id,
        name: `mcp__${asText(item.server)}__${asText(item.tool)}`,
        input: item.arguments,
      };
    case 'collab_tool_call':
      return { kind: 'call', id, name: string(item.tool), input: { prompt: item.prompt } };
    default:
      return undefined;
  }
}

function resultOf(item: Fields): ResultPart {
  const { status, exit_code: exitCode } = item;
  const output = fields(item.error).message ?? item.aggregated_output ?? fields(item.result).content;
  const hasFailed =
    status === 'failed' || Boolean(item.error) || (typeof exitCode === 'number' && exitCode !== 0);
  const failure = status === 'declined' ? 'refused' : hasFailed ? 'failed' : undefined;
  return { kind: 'result', id: string(item.id), ...readContent(output ?? item.agents_states), failure };
}

class ExecParser implements Parser {
  private readonly chat: Chat;
  private readonly started = new Set<unknown>();
  private readonly completed = new Set<unknown>();
  /** The last usage that each thread reported. */
  private readonly reported = new Map<unknown, Fields>();
  private thread: { id?: unknown; before?: Fields } = {};
  private isInTurn = false;

  constructor(private readonly recorder: Recorder) {
    this.chat = new Chat(recorder);
  }

  record(event: Fields): void {
    const { chat, recorder } = this;
    switch (event.type) {
      case 'thread.started':
        this.thread = { id: event.thread_id, before: this.reported.get(event.thread_id) };
        return chat.startSession();
      case 'turn.started':
        this.isInTurn = true;
        this.started.clear();
        this.completed.clear();
        return chat.endReply();
      case 'item.started':
      case 'item.updated':
      case 'item.completed':
        return this.addItem(fields(event.item), event.type === 'item.completed');
      case 'turn.completed':
        this.isInTurn = false;
        return this.addUsage(fields(event.usage));
      case 'turn.failed':
      case 'error':
        return chat.add({ kind: 'api_error', text: asText(event.message ?? fields(event.error).message) });
      default:
        recorder.skipUnknown(event.type);
    }
  }

  end(): void {
    if (this.isInTurn) this.chat.noteCutShort();
  }

  /** A resumed thread reports its totals since it began. Figures that have fallen are the run's own. */
  private addUsage(usage: Fields): void {
    const { id, before = {} } = this.thread;
    if (id !== undefined) this.reported.set(id, usage);
    const growth = Object.entries(usage).map(
      ([name, value]) => [name, (count(value) ?? 0) - (count(before[name]) ?? 0)] as const,
    );
    const isTotal = this.thread.before && growth.every(([, tokens]) => tokens >= 0);
    this.recorder.addStatedUsage(
      undefined,
      anyUsage(this.recorder, isTotal ? Object.fromEntries(growth) : usage),
    );
  }

  /** An item is a call and its result. Its events repeat it. */
  private addItem(item: Fields, isComplete: boolean): void {
    const { chat } = this;
    if (this.completed.has(item.id)) return;
    const call = callOf(item);
    if (call && !this.started.has(item.id)) chat.addFromModel([call]);
    this.started.add(item.id);
    if (!isComplete) return;
    this.completed.add(item.id);
    const type = asText(typeOf(item));
    const text = asText(item.text ?? item.query ?? item.message ?? item.items);
    if (item.tool === 'spawn_agent')
      for (const id of list(item.receiver_thread_ids)) warnOfMissingRollout(this.recorder, asText(id));
    if (call) chat.addResult(resultOf(item));
    else if (type === 'reasoning') chat.addFromModel([{ kind: 'thinking', text }]);
    else if (type === 'web_search') chat.addFromModel([{ kind: 'server_tool', label: type, text }]);
    else if (/^(?:agent_message|assistant_message|plan)$/.test(type))
      chat.addFromModel([{ kind: 'text', text }]);
    else if (type === 'error' || type === 'todo_list') chat.add({ kind: 'notice', label: type, text });
    else this.recorder.skipUnknown(type);
  }
}

export const codexExec: Importer = {
  name: 'codex-exec',
  flagsErrors: true,
  detect: ({ type, item }) =>
    type === 'thread.started' || (asText(type).startsWith('item.') && isFields(item)),
  parse: (recorder) => new ExecParser(recorder),
};
