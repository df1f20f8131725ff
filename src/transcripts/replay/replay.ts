import type { Usage } from '../../log/messages.ts';
import { estimateTokens } from '../../log/tokens.ts';
import type { AgentInfo, Step, StepKind, Transcript } from '../model.ts';
import { ContextIndex, type StepOrigin } from './context.ts';
import type { FileContent } from './file-content.ts';
import { FileHistory, type ChangedFile, type FileEdit, type FileInfo } from './files.ts';
import { overviewOf, toolOf, type Overview } from './overview.ts';
import { primitiveOf, type Primitive } from './primitives.ts';
import { rebuiltMessages, recordedMessages, type LoggedRequest } from './request.ts';
import { isError, mentions, shorten, type StepView } from './step-text.ts';
import { summaryOf, type Summary } from './summary.ts';
import { timelineOf, type Timeline } from './timeline.ts';
import { runningTotals, type RunningTotals } from './totals.ts';

/** A step must meet every condition that is given. */
export interface Filter {
  /** Plain text, in any case. */
  text?: string;
  kinds?: StepKind[];
  tool?: string;
  primitive?: Primitive;
  agentId?: string;
  errors?: boolean;
  /** Leaves out rewound branches. */
  liveOnly?: boolean;
}

export interface StepState {
  step: StepView;
  agent: AgentInfo;
  /** Requests since the agent's prompt, as in a lesson. The count over the whole transcript is `totals.requests`. */
  lap: number;
  context: {
    /** Estimates. `system` and `tools` are absent where the log does not hold them. */
    byOrigin: Partial<Record<StepOrigin | 'system' | 'tools', number>>;
    /** As recorded for the agent's latest request. */
    usage?: Usage;
    model?: string;
  };
  totals: RunningTotals;
  /** The calls of the agent's latest reply that have no result yet. */
  pendingCalls: StepView[];
}

const TEXT_LIMIT = 2000;

/**
 * Answers questions about a transcript. Arguments and answers are plain data, so it can sit in a worker.
 * A `seq` outside the transcript is a RangeError.
 */
export class Replay {
  private readonly steps: readonly Step[];
  readonly context: ContextIndex;
  private readonly totalsAt: (seq: number) => RunningTotals;
  private readonly fileHistory: FileHistory;
  private readonly agents: Map<string, AgentInfo>;
  private readonly preambleTokens = new Map<number, { system?: number; tools?: number }>();

  constructor(readonly transcript: Transcript) {
    this.steps = transcript.steps;
    this.context = new ContextIndex(this.steps);
    this.totalsAt = runningTotals(transcript);
    this.fileHistory = new FileHistory(transcript);
    this.agents = new Map(transcript.agents.map((agent) => [agent.id, agent]));
  }

  summary(): Summary {
    return summaryOf(this.transcript, this.totalsAt(Infinity));
  }

  timeline(): Timeline {
    return timelineOf(this.transcript);
  }

  overview(): Overview {
    return overviewOf(this.transcript, this.context);
  }

  /** In full, with image data. */
  step(seq: number): Step {
    const step = this.steps[seq];
    if (!step) throw new RangeError(`The transcript has no step ${seq}.`);
    return step;
  }

  /** The steps from `from` up to but not including `to`, shortened. */
  window(from: number, to: number, textLimit: number = TEXT_LIMIT): StepView[] {
    return this.steps.slice(Math.max(from, 0), Math.max(to, 0)).map((step) => this.view(step, textLimit));
  }

  /** The same for any steps, such as a page of search results. */
  pick(seqs: readonly number[], textLimit: number = TEXT_LIMIT): StepView[] {
    return seqs.map((seq) => this.view(this.step(seq), textLimit));
  }

  state(seq: number, textLimit: number = TEXT_LIMIT): StepState {
    const step = this.step(seq);
    const found = this.steps[this.context.request[seq] ?? -1];
    const request = found?.kind === 'request' ? found : undefined;
    const lap = this.context.chain(seq, request?.seq ?? seq).map((each) => this.step(each));
    return {
      step: this.view(step, textLimit),
      agent: this.agents.get(step.agentId) ?? { id: step.agentId },
      lap: this.context.lapOfTurn[seq] ?? 0,
      context: {
        byOrigin: { ...this.tokensOfPreamble(request?.preamble), ...this.context.byOrigin(seq) },
        usage: request?.usage,
        model: request?.model,
      },
      totals: this.totalsAt(seq),
      pendingCalls: lap
        .filter((each) => each.kind === 'call' && (each.result ?? Infinity) > seq)
        .map((call) => this.view(call, textLimit)),
    };
  }

  /** The latest request of the step's agent, with at most its last `maxMessages` messages. */
  request(seq: number, maxMessages: number = 200): LoggedRequest | undefined {
    const step = this.steps[this.context.request[this.step(seq).seq] ?? -1];
    if (step?.kind !== 'request') return undefined;
    const { preambles, sent } = this.transcript;
    const preamble = preambles[step.preamble ?? -1];
    const recorded = step.sent === undefined ? undefined : recordedMessages(sent, step.sent);
    const messageCount = recorded?.length ?? this.context.messageCount[step.seq] ?? 0;
    const firstMessage = Math.max(0, messageCount - maxMessages);
    return {
      ...preamble,
      params: { ...(step.model && { model: step.model }), ...preamble?.params },
      seq: step.seq,
      rebuilt: step.sent === undefined,
      messageCount,
      firstMessage,
      messages:
        recorded?.slice(firstMessage) ??
        rebuiltMessages(this.context.tail(step.seq, maxMessages).map((each) => this.step(each))),
    };
  }

  /** The steps of this step's agent since its context last started empty, without rewound ones. */
  contextSeqs(seq: number): Uint32Array {
    return Uint32Array.from(this.context.chain(this.step(seq).seq));
  }

  contextSteps(seq: number): Step[] {
    return this.context.chain(this.step(seq).seq).map((each) => this.step(each));
  }

  files(seq: number): FileInfo[] {
    return this.fileHistory.list(seq);
  }

  changedFiles(): ChangedFile[] {
    return this.fileHistory.changed();
  }

  file(path: string, seq: number): (FileInfo & { content: FileContent }) | undefined {
    const info = this.fileHistory.info(path, seq);
    return info && { ...info, content: this.fileHistory.content(path, seq) };
  }

  /** What a step changed. For a call, that is the step of its result. */
  edits(seq: number): FileEdit[] {
    return this.fileHistory.edits(seq);
  }

  /** Whether `edits` has anything to say, without working out a diff. */
  hasEdits(seq: number): boolean {
    return this.fileHistory.hasEdits(seq);
  }

  find(filter: Filter): Uint32Array {
    return Uint32Array.from(this.steps.filter(this.matcher(filter)), ({ seq }) => seq);
  }

  /** The nearest match after a step, or before it. `{ errors: true }` gives the next error. */
  next(seq: number, filter: Filter, direction: 1 | -1 = 1): number | undefined {
    const matches = this.matcher(filter);
    for (let at = seq + direction; at >= 0 && at < this.steps.length; at += direction)
      if (matches(this.step(at))) return at;
    return undefined;
  }

  private matcher({
    text,
    kinds,
    tool,
    primitive,
    agentId,
    errors,
    liveOnly,
  }: Filter): (step: Step) => boolean {
    const pattern = text && new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
    return (step) =>
      (!kinds || kinds.includes(step.kind)) &&
      (!errors || isError(step)) &&
      (!liveOnly || !step.abandoned) &&
      (agentId === undefined || step.agentId === agentId) &&
      (tool === undefined || toolOf(this.steps, step) === tool) &&
      (!primitive || (step.kind === 'call' && primitiveOf(step.block) === primitive)) &&
      (!pattern || mentions(step, pattern));
  }

  private view(step: Step, textLimit: number): StepView {
    return Object.assign(shorten(step, textLimit), { tool: toolOf(this.steps, step) });
  }

  private tokensOfPreamble(index: number = -1): { system?: number; tools?: number } {
    const { system, tools } = this.transcript.preambles[index] ?? {};
    const tokens = this.preambleTokens.get(index) ?? {
      ...(system && { system: estimateTokens(system) }),
      ...(tools && { tools: estimateTokens(JSON.stringify(tools)) }),
    };
    this.preambleTokens.set(index, tokens);
    return tokens;
  }
}
