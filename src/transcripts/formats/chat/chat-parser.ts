import { Chat, type RequestFacts } from '../../import/chat.ts';
import { readContent } from '../../import/content.ts';
import type { Parser } from '../../import/importer.ts';
import type { Recorder } from '../../import/recorder.ts';
import { count, fields, isDeeperThan, list, string, timeOf, type Fields } from '../../json.ts';
import { MAX_DEPTH } from '../../problems.ts';
import { factsOfResponse, historyOf, requestOf, responseOf } from './documents.ts';
import { geminiField } from './gemini-parts.ts';
import { addMessage, speakerOf } from './messages.ts';
import { isResponseItem } from './response-items.ts';

export type AddMessage = (chat: Chat, message: Fields, request?: RequestFacts) => void;

function systemOf(request: Fields): string {
  const system =
    request.system ??
    request.system_prompt ??
    request.instructions ??
    geminiField(fields(request.config ?? request), 'systemInstruction');
  const blocks = fields(system).parts ?? system;
  return readContent(Array.isArray(blocks) ? blocks.filter((block) => !fields(block).cachePoint) : blocks)
    .text;
}

/** As JSON. A program moves the mark of what to cache to the newest message of each request. */
function withoutCacheMarks(message: Fields | undefined): string {
  return JSON.stringify(message, (key, value: unknown) => {
    if (Array.isArray(value)) return value.filter((block) => !fields(block).cachePoint);
    return key === 'cache_control' ? undefined : value;
  });
}

/** Reads messages one to a record, whole conversations, and requests with their responses. */
export class ChatParser implements Parser {
  private readonly chat: Chat;
  /** The latest conversation, and how many messages answered it. The next request may repeat them all. */
  private previous: { history: Fields[]; replies: number } | undefined;

  constructor(
    private readonly recorder: Recorder,
    private readonly add: AddMessage = addMessage,
  ) {
    this.chat = new Chat(recorder);
  }

  startFile(): void {
    if (!this.previous) this.chat.startSession();
  }

  record(record: Fields): void {
    const history = historyOf(record);
    const response = responseOf(record);
    if (!history && !response) return this.play(record);
    // A body that was saved as text escaped the check of its record.
    const isWrapped = record.request !== undefined || record.response !== undefined || 'body' in record;
    if (isWrapped && isDeeperThan([history, response, requestOf(record)], MAX_DEPTH))
      return this.recorder.warn({
        code: 'too_deep',
        file: this.recorder.file,
        line: this.recorder.line ?? 0,
        limit: MAX_DEPTH,
      });
    if (history) this.addHistory(history, requestOf(record));
    if (this.previous) this.previous.replies += response?.messages.length ?? 0;
    if (!response) return record.response ? this.recorder.skipUnknown('response') : undefined;
    const [first] = response.messages;
    const isItemList = !first || isResponseItem(first) || first.type === 'message';
    const facts = factsOfResponse(this.recorder, response.body, record);
    const seconds = count(response.body.created ?? response.body.created_at);
    const time = timeOf(seconds && seconds * 1000);
    this.recorder.time = time ?? this.recorder.time;
    if (isItemList) this.chat.startReply(facts);
    for (const message of response.messages) this.play(message, isItemList ? {} : facts, time);
    this.chat.endReply();
  }

  private play(message: Fields, request?: RequestFacts, time?: number): void {
    this.recorder.time = timeOf(message.timestamp ?? message.ts ?? message.createdAt) ?? time;
    this.add(this.chat, message, request);
  }

  private addHistory(history: Fields[], request: Fields): void {
    const { chat, recorder } = this;
    const played = this.playedOf(history);
    this.previous = { history, replies: 0 };
    if (played === 0 && !request.previous_response_id) chat.startSession();
    chat.model = string(request.model ?? request.modelId);
    const tools = request.tools ?? fields(request.toolConfig).tools;
    const [first] = history;
    const opensWithSystem = played === 0 && first?.role !== undefined && speakerOf(first) === 'system';
    const system = systemOf(request) || (opensWithSystem ? readContent(first.content).text : '');
    if (played === 0 && (system || tools)) {
      const preamble = { params: {}, system: system || undefined, tools: tools ? list(tools) : undefined };
      chat.agentSteps.preamble = recorder.addPreamble(preamble);
    }
    const skipped = opensWithSystem && !systemOf(request) ? 1 : played;
    for (const message of history.slice(skipped)) this.play(message);
  }

  /** How many of these messages have been played, if they continue the latest conversation. */
  private playedOf(history: Fields[]): number {
    const { history: before = [], replies = 0 } = this.previous ?? {};
    const continues =
      history.length > before.length &&
      before.every((message, index) => withoutCacheMarks(message) === withoutCacheMarks(history[index]));
    if (!continues || before.length === 0) return 0;
    // A program may send back only some items of a reply.
    const isFromModel = (message: Fields): boolean =>
      speakerOf(message) === 'model' || (isResponseItem(message) && !('output' in message));
    let played = before.length;
    while (played < before.length + replies && isFromModel(history[played] ?? {})) played++;
    return played;
  }
}
