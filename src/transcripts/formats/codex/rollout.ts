import { anyUsage } from '../../import/any-usage.ts';
import { Chat } from '../../import/chat.ts';
import { readContent } from '../../import/content.ts';
import type { Importer, Parser } from '../../import/importer.ts';
import { specialTier, tierOfProvider, withTier } from '../../import/price-tier.ts';
import type { Recorder } from '../../import/recorder.ts';
import { asText, count, fields, isFields, parseJson, string, timeOf, type Fields } from '../../json.ts';
import { addCodexItem, warnOfMissingRollout } from './items.ts';

const RECORD_TYPES: unknown[] = ['session_meta', 'response_item', 'event_msg', 'turn_context', 'compacted'];

/** A fork opens by writing out its parent's history, token counts included, with no pause as long as this. */
const PAUSE_AFTER_COPY_MS = 1000;

/** One session's records. A file usually holds one, but files get joined. */
interface Thread {
  id?: unknown;
  parentId?: unknown;
  /** What a sub-agent's header says of its start. */
  spawn?: Fields;
  /** A sub-agent's own, if the thread that started it was given too. */
  chat?: Chat;
  startedAt?: number;
  /** The time of the latest copied record, until the fork's own begin. */
  copiedAt?: number;
  /** How many prompts were copied and left out. */
  copiedPrompts: number;
  /** The first step of each live turn. */
  turnStarts: number[];
  total?: Fields;
  providerTier?: string;
  serviceTier?: string;
  /** The records of a fork or a sub-agent wait here for the other files, since its parent may be among them. */
  waiting?: { record: Fields; file: string; line?: number }[];
}

const newThread = (): Thread => ({ copiedPrompts: 0, turnStarts: [] });

class RolloutParser implements Parser {
  private readonly mainChat: Chat;
  private thread = newThread();
  private readonly played = new Map<unknown, Thread>();
  private readonly waitingThreads: Thread[] = [];
  /** The thread whose steps are the latest. */
  private latest: Thread | undefined;
  private readonly turnIds = new Set<unknown>();
  /** The call that started each sub-agent that has not played, by its id or, in newer logs, its task's path. */
  private readonly spawned = new Map<string, number>();
  /** Events that repeat a message, which are all that is left of it in a log without items. */
  private messageEvents: unknown[] | undefined = [];

  constructor(private readonly recorder: Recorder) {
    this.mainChat = new Chat(recorder);
  }

  private get chat(): Chat {
    return this.thread.chat ?? this.mainChat;
  }

  startFile(): void {
    this.thread = newThread();
  }

  record(record: Fields): void {
    const { recorder } = this;
    if (record.type === 'session_meta') this.noteHeader(fields(record.payload), timeOf(record.timestamp));
    if (this.thread.waiting) this.thread.waiting.push({ record, file: recorder.file, line: recorder.line });
    else this.play(record);
  }

  end(): void {
    const { recorder } = this;
    for (const thread of this.waitingThreads.sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0))) {
      this.thread = thread;
      if (thread.spawn) this.startSubAgent(thread, thread.spawn);
      for (const { record, file, line } of thread.waiting ?? []) {
        [recorder.file, recorder.line] = [file, line];
        this.play(record);
      }
    }
    for (const type of this.messageEvents ?? []) recorder.skipUnknown(type);
    for (const id of this.spawned.keys()) if (!this.played.has(id)) warnOfMissingRollout(recorder, id);
  }

  /** Without the thread that started it, it plays as the main agent. */
  private startSubAgent(
    thread: Thread,
    { parent_thread_id: parent, agent_nickname, agent_path }: Fields,
  ): void {
    if (!this.played.has(parent)) return warnOfMissingRollout(this.recorder, asText(parent));
    const id = asText(thread.id);
    const key = this.spawned.has(id) ? id : asText(agent_path);
    const agentSteps = this.recorder.stepsOf(id);
    Object.assign(agentSteps.agent, {
      name: string(agent_nickname),
      call: this.spawned.get(key),
      background: true,
    });
    this.spawned.delete(key);
    thread.chat = new Chat(this.recorder, agentSteps);
    this.played.set(thread.id, thread);
  }

  private noteHeader({ id, forked_from_id: parentId, source }: Fields, time: number | undefined): void {
    const { thread } = this;
    const started = fields(fields(source).subagent).thread_spawn;
    const spawn = isFields(started) ? started : undefined;
    const isCopy = thread.parentId && (time ?? 0) - (thread.startedAt ?? 0) < PAUSE_AFTER_COPY_MS;
    if ((id !== undefined && id === thread.id) || (isCopy && parentId !== thread.parentId)) return;
    this.thread = (id !== undefined && this.played.get(id)) || {
      ...newThread(),
      id,
      parentId,
      spawn,
      startedAt: time,
    };
    if (!(parentId || spawn) || this.played.has(id)) return;
    if (parentId) this.thread.copiedAt = time ?? 0;
    this.thread.waiting = [];
    this.waitingThreads.push(this.thread);
  }

  private play(record: Fields): void {
    const { recorder, chat, thread } = this;
    const payload = fields(record.payload);
    recorder.time = timeOf(record.timestamp);
    if (this.skipsAsCopied(record, payload)) return;
    if (this.latest !== thread && !thread.chat) this.switchTo(thread);
    if (payload.turn_id) this.turnIds.add(payload.turn_id);
    if (record.type === 'response_item') this.addItem(payload);
    else if (record.type === 'event_msg') this.addEvent(payload);
    else if (record.type === 'turn_context') {
      chat.model = string(payload.model);
      thread.serviceTier = specialTier(payload.service_tier);
    } else if (record.type === 'session_meta') {
      thread.providerTier = tierOfProvider(payload.model_provider);
      recorder.about.cwd ??= string(payload.cwd);
      recorder.about.harnessVersion ??= string(payload.cli_version);
      const system = string(fields(payload.base_instructions).text ?? payload.instructions);
      if (system) chat.agentSteps.preamble = recorder.addPreamble({ params: {}, system });
    } else if (record.type === 'compacted') {
      chat.add({ kind: 'compaction' });
      if (payload.message) chat.add({ kind: 'context', source: 'summary', text: asText(payload.message) });
    } else if (record.type !== 'world_state') recorder.skipUnknown(record.type);
  }

  /** What a fork copied is played only if its parent was not. */
  private skipsAsCopied({ type }: Fields, payload: Fields): boolean {
    const { thread, recorder } = this;
    if (thread.copiedAt === undefined) return false;
    const hasParent = this.played.has(thread.parentId);
    const isOwnTurn = hasParent && Boolean(payload.turn_id) && !this.turnIds.has(payload.turn_id);
    const time = recorder.time ?? Infinity;
    const isCopied = !isOwnTurn && time - thread.copiedAt < PAUSE_AFTER_COPY_MS;
    thread.copiedAt = isCopied ? Math.max(time, thread.copiedAt) : undefined;
    if (!isCopied || !hasParent) return false;
    const { total_token_usage: total } = fields(payload.info);
    if (isFields(total)) thread.total = total;
    if (type === 'turn_context') this.chat.model = string(payload.model);
    if (payload.type === 'user_message' || fields(payload.item).type === 'UserMessage')
      thread.copiedPrompts++;
    if (payload.type === 'thread_rolled_back') thread.copiedPrompts -= count(payload.num_turns) ?? 1;
    if (thread.id !== undefined) this.played.set(thread.id, thread);
    return true;
  }

  private switchTo(thread: Thread): void {
    const parent = this.played.get(thread.parentId);
    if (!parent || parent !== this.latest) this.chat.startSession();
    else if (thread.copiedPrompts > 0) {
      // The fork goes on from its parent's context, without what the parent did later.
      const to = parent.turnStarts[thread.copiedPrompts];
      if (to !== undefined) this.chat.add({ kind: 'rewind', to });
      thread.turnStarts = parent.turnStarts.slice(0, thread.copiedPrompts);
    }
    if (parent)
      this.chat.add({ kind: 'notice', label: 'fork', text: `forked_from_id: ${asText(parent.id)}` });
    if (thread.id !== undefined) this.played.set(thread.id, thread);
    this.latest = thread;
  }

  private addItem(item: Fields): void {
    const { chat, recorder } = this;
    this.messageEvents = undefined;
    const call = chat.agentSteps.openCall(asText(item.call_id));
    if (call?.block.name === 'spawn_agent') {
      const id = ['agent_id', 'task_name']
        .map((key) => string(fields(parseJson(readContent(item.output).text))[key]))
        .find(Boolean);
      if (id) this.spawned.set(id, call.seq);
    }
    if (addCodexItem(chat, item)) this.thread.turnStarts.push(recorder.stepCount - 1);
  }

  /** Most events repeat a response item. These do not. */
  private addEvent(event: Fields): void {
    if (event.type === 'token_count') this.countTokens(fields(event.info));
    else if (event.type === 'user_message' || event.type === 'agent_message')
      this.messageEvents?.push(event.type);
    else if (event.type === 'error' || event.type === 'stream_error')
      this.chat.add({ kind: 'api_error', text: asText(event.message) });
    else if (event.type === 'thread_rolled_back' && event.num_turns !== 0) {
      const [to] = this.thread.turnStarts.splice(-(count(event.num_turns) ?? 1));
      this.chat.add({ kind: 'rewind', to });
    }
  }

  /** Counts are repeated, so only the growth of the running total is added. */
  private countTokens({ total_token_usage: total, last_token_usage }: Fields): void {
    if (!isFields(total)) return;
    const { recorder, thread, chat } = this;
    const before = thread.total;
    const last = fields(last_token_usage);
    thread.total = total;
    if (thread.copiedAt !== undefined) return;
    const growth = (name: string): number =>
      thread.parentId && !before
        ? (count(last[name]) ?? 0)
        : (count(total[name]) ?? 0) - (count(before?.[name]) ?? 0);
    recorder.addStated('inputTokens', growth('input_tokens'));
    recorder.addStated('outputTokens', growth('output_tokens'));
    const usage = withTier(anyUsage(recorder, last), thread.providerTier ?? thread.serviceTier);
    if (!chat.lastRequest || !usage || growth('output_tokens') <= 0) return;
    if (chat.lastRequest.usage) (chat.lastRequest.sideCalls ??= []).push({ model: chat.model, usage });
    else chat.lastRequest.usage = usage;
  }
}

export const codex: Importer = {
  name: 'codex',
  flagsErrors: true,
  detect: ({ type, payload }) => RECORD_TYPES.includes(type) && isFields(payload),
  parse: (recorder) => new RolloutParser(recorder),
};
