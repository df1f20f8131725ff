import type { Origin } from '../../log/history.ts';
import type { Message } from '../../log/messages.ts';
import { estimateTokens, TOKENS_PER_TOOL_BLOCK } from '../../log/tokens.ts';
import type { Step } from '../model.ts';
import { textOfStep } from './step-text.ts';

export type StepOrigin = Origin | 'harness';

const ORIGINS = Object.keys({
  ...{ person: 0, model: 0, tool_use: 0, tool_result: 0, harness: 0, claude_md: 0, skills: 0 },
  ...{ agents: 0, command: 0, hook: 0, plan_mode: 0, task: 0, summary: 0 },
} satisfies Record<StepOrigin, 0>) as StepOrigin[];

const ORIGIN_OF_KIND: Partial<Record<Step['kind'], StepOrigin>> = {
  prompt: 'person',
  command: 'command',
  interrupt: 'harness',
  thinking: 'model',
  text: 'model',
  server_tool: 'model',
  call: 'tool_use',
  result: 'tool_result',
};

/** Who put a step into the context. Nothing, if the model is never sent it. */
export function originOf(step: Step): StepOrigin | undefined {
  return step.kind === 'context' ? step.source : ORIGIN_OF_KIND[step.kind];
}

/** The role of the message that carries a step. Nothing, if the model is never sent it. */
export function roleOfStep(step: Step): Message['role'] | undefined {
  if (!originOf(step)) return undefined;
  return step.phase === 'model' || step.phase === 'tool_use' ? 'assistant' : 'user';
}

/** Each step's place in its agent's context, with running sums, so that any step's state is a lookup. */
export class ContextIndex {
  /** The step before, in the same context, or -1. It skips other agents and rewound branches. */
  readonly previous: Int32Array;
  /** The latest request of the context, or -1. */
  readonly request: Int32Array;
  /** Requests since the prompt. */
  readonly lapOfTurn: Uint32Array;
  /** The length of `messages` after the step. */
  readonly messageCount: Uint32Array;
  /** A row of sums for each step, worked out only as far as it has been asked for. */
  private readonly tokens: Uint32Array;
  private countedSteps = 0;

  constructor(private readonly steps: readonly Step[]) {
    this.previous = new Int32Array(steps.length);
    this.request = new Int32Array(steps.length);
    this.lapOfTurn = new Uint32Array(steps.length);
    this.tokens = new Uint32Array(steps.length * ORIGINS.length);
    this.messageCount = new Uint32Array(steps.length);
    const lastRole: (Message['role'] | undefined)[] = [];
    const latest = new Map<string, number>();
    for (const step of steps) {
      const { seq, kind } = step;
      let before = latest.get(step.agentId) ?? -1;
      if (kind === 'session' || kind === 'compaction') before = -1;
      else if (step.kind === 'rewind' && (step.to ?? seq) < seq) before = this.beforeRewound(step.to ?? seq);
      latest.set(step.agentId, seq);
      this.previous[seq] = before;
      this.request[seq] = kind === 'request' ? seq : (this.request[before] ?? -1);
      this.lapOfTurn[seq] =
        kind === 'prompt' ? 0 : (this.lapOfTurn[before] ?? 0) + Number(kind === 'request');
      lastRole[seq] = roleOfStep(step) ?? lastRole[before];
      this.messageCount[seq] = (this.messageCount[before] ?? 0) + Number(lastRole[seq] !== lastRole[before]);
    }
  }

  /** Estimated tokens of the messages after a step. Images are not counted. */
  byOrigin(seq: number): Partial<Record<StepOrigin, number>> {
    const row = this.row(seq);
    return Object.fromEntries(
      ORIGINS.map((origin, index) => [origin, row[index]]).filter(([, tokens]) => tokens),
    );
  }

  total(seq: number): number {
    return this.row(seq).reduce((sum, tokens) => sum + tokens, 0);
  }

  /** The steps from `first` up to and including `seq` that lie in the context of `seq`, oldest first. */
  chain(seq: number, first: number = 0): number[] {
    const seqs: number[] = [];
    for (let at = seq; at >= Math.max(first, 0); at = this.previous[at] ?? -1) seqs.push(at);
    return seqs.reverse();
  }

  /** The end of `chain`: the steps of the last `messages` messages. */
  tail(seq: number, messages: number): number[] {
    const earlier = Math.max((this.messageCount[seq] ?? 0) - messages, 0);
    const seqs: number[] = [];
    for (let at = seq; (this.messageCount[at] ?? 0) > earlier; at = this.previous[at] ?? -1) seqs.push(at);
    return seqs.reverse();
  }

  /** To take back a rewind is to return to the end of the branch that it left. */
  private beforeRewound(to: number): number {
    return this.steps[to]?.kind === 'rewind' ? to - 1 : (this.previous[to] ?? -1);
  }

  private row(seq: number): Uint32Array {
    while (this.countedSteps <= Math.min(seq, this.steps.length - 1))
      this.count(this.steps[this.countedSteps++] as Step);
    return this.tokens.subarray(seq * ORIGINS.length, (seq + 1) * ORIGINS.length);
  }

  private count(step: Step): void {
    const { seq, kind } = step;
    const width = ORIGINS.length;
    const before = this.previous[seq] ?? -1;
    for (let at = 0; before >= 0 && at < width; at++)
      this.tokens[seq * width + at] = this.tokens[before * width + at] ?? 0;
    const origin = originOf(step);
    if (!origin) return;
    const cell = seq * width + ORIGINS.indexOf(origin);
    const markup = kind === 'call' || kind === 'result' ? TOKENS_PER_TOOL_BLOCK : 0;
    this.tokens[cell] = (this.tokens[cell] ?? 0) + markup + estimateTokens(textOfStep(step));
  }
}
