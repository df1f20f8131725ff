import { Chat } from '../import/chat.ts';
import { anthropicUsage, readContent } from '../import/content.ts';
import type { Importer, Parser } from '../import/importer.ts';
import { tierOfProvider, withTier } from '../import/price-tier.ts';
import type { Recorder } from '../import/recorder.ts';
import { stopReasonOf } from '../import/stop-reason.ts';
import { asText, count, fields, isFields, string, timeOf, type Fields } from '../json.ts';
import { partsOf } from './chat/parts.ts';

/** Settings, and the events of a stream that repeat a `message_end`. */
const BOOKKEEPING =
  /^(?:\w+_change|label|custom|session_info|queue_update|message_(?:start|update)|tool_execution_\w+|(?:agent|turn|auto_retry|(?:auto_)?compaction)_(?:start|end|settled))$/;

class PiParser implements Parser {
  private readonly chat: Chat;
  /** For each entry of the session's tree, the first step after it on the live branch. */
  private readonly stepAfter = new Map<unknown, number>();
  private latestEntry: unknown;
  /** A fork begins with a copy of its parent's entries. */
  private readonly played = new Set<string>();

  constructor(private readonly recorder: Recorder) {
    this.chat = new Chat(recorder);
  }

  record(entry: Fields): void {
    const { chat, recorder } = this;
    recorder.time = timeOf(entry.timestamp ?? fields(entry.message).timestamp);
    if (entry.type === 'session') {
      recorder.about.cwd ??= string(entry.cwd);
      chat.startSession();
      this.stepAfter.clear();
      this.stepAfter.set(null, recorder.stepCount);
      this.latestEntry = null;
      return;
    }
    const isInTree = 'parentId' in entry;
    const key = `${asText(entry.id)} ${asText(entry.timestamp)}`;
    if (isInTree && entry.timestamp && this.played.size === this.played.add(key).size) return;
    if (isInTree && entry.parentId !== this.latestEntry) this.branchFrom(entry.parentId);
    this.addEntry(entry);
    if (!isInTree) return;
    this.latestEntry = entry.id;
    this.stepAfter.set(entry.id, recorder.stepCount);
  }

  private branchFrom(parentId: unknown): void {
    const to = this.stepAfter.get(parentId);
    if (to !== undefined && to < this.recorder.stepCount) this.chat.add({ kind: 'rewind', to });
  }

  private addEntry(entry: Fields): void {
    const { type } = entry;
    if (type === 'message' || type === 'message_end') this.addMessage(fields(entry.message));
    else if (type === 'compaction') this.addMessage({ ...entry, role: 'compactionSummary' });
    else if (type === 'branch_summary') this.addMessage({ ...entry, role: 'branchSummary' });
    else if (type === 'custom_message') this.addMessage({ ...entry, role: 'custom' });
    else if (type === 'session_info') this.recorder.about.title = string(entry.name);
    else if (!BOOKKEEPING.test(asText(type))) this.recorder.skipUnknown(type);
  }

  private addMessage(message: Fields): void {
    const { chat } = this;
    const { role, content } = message;
    if (role === 'assistant') this.addReply(message);
    else if (role === 'user') chat.addFromUser(partsOf(content));
    else if (role === 'toolResult') {
      const failure = message.isError === true ? 'failed' : undefined;
      chat.addResult({ kind: 'result', id: string(message.toolCallId), ...readContent(content), failure });
    } else if (role === 'bashExecution') {
      chat.add({ kind: 'command', text: `!${asText(message.command)}` });
      const text = asText(message.output);
      chat.add(
        message.excludeFromContext ? { kind: 'notice', text } : { kind: 'context', source: 'command', text },
      );
    } else if (role === 'compactionSummary' || role === 'branchSummary') {
      if (role === 'compactionSummary')
        chat.add({ kind: 'compaction', tokensBefore: count(message.tokensBefore) });
      chat.add({ kind: 'context', source: 'summary', text: asText(message.summary) });
    } else if (role === 'custom' || role === 'hookMessage')
      chat.add({
        kind: 'context',
        source: 'hook',
        label: string(message.customType),
        ...readContent(content),
      });
    else this.recorder.skipUnknown(role);
  }

  private addReply({ model, provider, usage, content, stopReason, errorMessage }: Fields): void {
    const { chat } = this;
    const { input, output, cacheRead, cacheWrite, cacheWrite1h, cost } = fields(usage);
    const figures = {
      input_tokens: input,
      output_tokens: output,
      cache_read_input_tokens: cacheRead,
      cache_creation_input_tokens: cacheWrite,
      cache_creation: { ephemeral_1h_input_tokens: cacheWrite1h },
    };
    chat.startReply({
      model: string(model),
      usage: isFields(usage) ? withTier(anthropicUsage(figures), tierOfProvider(provider)) : undefined,
      stopReason: stopReasonOf(stopReason),
    });
    this.recorder.addStated('costUsd', count(fields(cost).total) || undefined);
    chat.addFromModel(partsOf(content));
    if (stopReason === 'aborted') chat.add({ kind: 'interrupt', text: asText(errorMessage) });
    if (stopReason === 'error') chat.add({ kind: 'api_error', text: asText(errorMessage) });
  }
}

export const pi: Importer = {
  name: 'pi',
  flagsErrors: true,
  detect: (record) =>
    (record.type === 'session' && 'cwd' in record) ||
    record.type === 'agent_start' ||
    ((record.type === 'message' || record.type === 'message_end') &&
      fields(record.message).role === 'toolResult'),
  parse: (recorder) => new PiParser(recorder),
};
