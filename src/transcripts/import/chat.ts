import { appendTo } from '../json.ts';
import type { Image, ResultFailure, StepBody } from '../model.ts';
import type { AgentSteps, Reply } from './agent-steps.ts';
import type { Recorder } from './recorder.ts';

export interface CallPart {
  kind: 'call';
  id?: string;
  name?: string;
  input: unknown;
  /** The input may be JSON text, which may be cut short. */
  isJson?: boolean;
}

export interface ResultPart {
  kind: 'result';
  id?: string;
  name?: string;
  text: string;
  images?: Image[];
  failure?: ResultFailure;
}

/** A piece of a message, in no format's spelling. */
export type Part =
  | CallPart
  | ResultPart
  | { kind: 'text'; text: string; images?: Image[] }
  | { kind: 'thinking'; text: string }
  | { kind: 'server_tool'; id?: string; label: string; text: string }
  /** The harness's own words. */
  | { kind: 'context'; label: string; text: string; images?: Image[] }
  /** What follows answers a further request. */
  | { kind: 'next_reply' }
  | { kind: 'unknown'; type: unknown };

export type RequestFacts = Omit<Extract<StepBody, { kind: 'request' }>, 'kind'>;

/** Plays parts as one agent's steps: groups them into replies, and pairs calls that have no ids. */
export class Chat {
  /** Named on each request that names none itself. */
  model: string | undefined;
  /** The latest request, whose usage some formats give only later. */
  lastRequest: Reply[0] | undefined;
  private reply: Reply | undefined;
  /** The ids of the latest calls, in order: all of them under `undefined`, and each tool's under its name. */
  private latestCalls = new Map<string | undefined, string[]>();
  private readonly nextUnanswered = new Map<string | undefined, number>();
  private startsNewCalls = false;
  private readonly serverTools = new Map<string | undefined, string>();

  constructor(
    readonly recorder: Recorder,
    readonly agentSteps: AgentSteps = recorder.main,
  ) {}

  startSession(): void {
    this.agentSteps.startSession();
    this.agentSteps.preamble = this.reply = this.lastRequest = undefined;
    this.forgetCalls();
  }

  startReply(request: RequestFacts = {}): Reply {
    this.reply = this.agentSteps.startReply({ ...request, model: request.model ?? this.model });
    this.lastRequest = this.reply[0];
    return this.reply;
  }

  endReply(): void {
    this.reply = undefined;
    this.startsNewCalls = true;
  }

  /** For a stream that lacks its closing event: text at its end is not known to be the answer. */
  noteCutShort(): void {
    if (this.agentSteps.groups.at(-1)?.at(-1)?.kind === 'text') this.add({ kind: 'gap', cause: 'no_reply' });
  }

  /** Adds a step that the model did not write, which ends its reply. */
  add(body: StepBody & { images?: Image[] }): void {
    this.endReply();
    this.agentSteps.add(body);
  }

  /** Adds to the open reply, or starts one. Where a format keeps a result beside its call, it follows the reply. */
  addFromModel(parts: readonly Part[]): void {
    const results: ResultPart[] = [];
    const addResults = (): void => results.splice(0).forEach((result) => this.addResult(result));
    for (const part of parts) {
      if (part.kind === 'result') {
        const label = this.serverTools.get(part.id);
        if (label === undefined) results.push(part);
        else this.addToReply({ kind: 'server_tool', label, text: part.text });
      } else if (part.kind !== 'next_reply') this.addToReply(part);
      else if (this.reply && this.reply.length > 1) {
        addResults();
        this.endReply();
      }
    }
    addResults();
  }

  /** A message in the user's role, in which the harness writes too. Its texts make one prompt. */
  addFromUser(parts: readonly Part[]): void {
    this.endReply();
    for (const part of parts) {
      if (part.kind === 'result') this.addResult(part);
      else if (part.kind === 'context') this.add({ ...part, source: 'harness' });
      else if (part.kind === 'unknown') this.recorder.skipUnknown(part.type);
      else if (part.kind !== 'text') this.recorder.skipUnknown(`${part.kind} in a user message`);
    }
    const { text, images } = joinTexts(parts);
    if (text.trim() || images) this.add({ kind: 'prompt', text, images });
  }

  /** The first is the system prompt. Any other stands among the messages. */
  addSystem(text: string, label: string, tools?: unknown[]): void {
    if (this.agentSteps.preamble === undefined && !this.lastRequest)
      this.agentSteps.preamble = this.recorder.addPreamble({ params: {}, system: text, tools });
    else this.add({ kind: 'context', source: 'harness', label, text });
  }

  addResult({ id, name, text, images, failure }: ResultPart): void {
    this.endReply();
    const isPaired = id !== undefined && this.agentSteps.openCall(id) !== undefined;
    const callId = isPaired ? id : this.firstUnanswered(name, id !== undefined);
    this.agentSteps.result(callId ?? id ?? '', text, { images, failure });
  }

  private addToReply(part: Exclude<Part, { kind: 'result' | 'next_reply' }>): void {
    if (part.kind === 'unknown') return this.recorder.skipUnknown(part.type);
    if (part.kind === 'context') return this.add({ ...part, source: 'harness' });
    if (part.kind === 'text' && !part.text.trim() && !part.images) return;
    const reply = this.reply ?? this.startReply();
    if (part.kind === 'call') return this.addCall(part, reply);
    if (part.kind !== 'server_tool') return void this.agentSteps.add({ ...part }, reply);
    if (part.id) this.serverTools.set(part.id, part.label);
    this.agentSteps.add({ kind: 'server_tool', label: part.label, text: part.text }, reply);
  }

  private addCall({ id, name, input, isJson }: CallPart, reply: Reply): void {
    const callId = id || `${MADE_UP_ID}${this.recorder.stepCount}`;
    if (isJson) this.agentSteps.callWithJson(reply, callId, name, input);
    else this.agentSteps.call(reply, callId, name, input);
    if (this.startsNewCalls) this.forgetCalls();
    appendTo(this.latestCalls, undefined, callId);
    appendTo(this.latestCalls, name ?? '', callId);
  }

  private forgetCalls(): void {
    this.latestCalls = new Map();
    this.nextUnanswered.clear();
    this.startsNewCalls = false;
  }

  /** A result with an id of its own cannot answer a call that has a different one. */
  private firstUnanswered(name: string | undefined, hasOwnId: boolean): string | undefined {
    const ids = this.latestCalls.get(name) ?? [];
    let index = this.nextUnanswered.get(name) ?? 0;
    while (index < ids.length && !this.agentSteps.openCall(ids[index] ?? '')) index++;
    this.nextUnanswered.set(name, index);
    return hasOwnId && !ids[index]?.startsWith(MADE_UP_ID) ? undefined : ids[index];
  }
}

const MADE_UP_ID = 'no_id_';

export function joinTexts(parts: readonly Part[]): { text: string; images?: Image[] } {
  const texts = parts.filter((part) => part.kind === 'text');
  const images = texts.flatMap((part) => part.images ?? []);
  const text = texts.flatMap((part) => part.text || []).join('\n');
  return images.length > 0 ? { text, images } : { text };
}
