import type { Usage } from '../../log/messages.ts';
import { appendTo, isFields } from '../json.ts';
import type { ResultFailure, Step, StepOf, Transcript } from '../model.ts';
import { stepsOf } from '../steps-by-kind.ts';
import type { ContextIndex } from './context.ts';
import { primitiveOf, PRIMITIVES, type Primitive } from './primitives.ts';
import { errorsOf, isError, textOfStep } from './step-text.ts';

const TOP = 20;
const MAX_JUMPS = 200;
const PREVIEW_LENGTH = 160;

export interface Lap {
  seq: number;
  agentId: string;
  model?: string;
  usage?: Usage;
  /** An estimate for the messages alone. `usage`, where recorded, has the real size of the request. */
  messageTokens: number;
}

/** Every `seq` is a step to jump to. */
export interface Overview {
  laps: Lap[];
  /** The most used first. `seq` is the first call. */
  tools: { name: string; calls: number; errors: number; resultCharacters: number; seq: number }[];
  primitives: Record<Primitive, number>;
  largestResults: { seq: number; tool?: string; characters: number }[];
  failureCount: number;
  /** The first 200. */
  failures: { seq: number; tool?: string; cause: ResultFailure | 'api_error'; preview: string }[];
  /** Calls with the same tool and input, the most repeated first. */
  repeats: { tool: string; preview: string; count: number; seqs: number[] }[];
}

export function toolOf(steps: readonly Step[], step: Step): string | undefined {
  const call = 'call' in step ? steps[step.call ?? -1] : step;
  return call?.kind === 'call' ? call.block.name : undefined;
}

const previewOf = (step: Step): string => textOfStep(step).slice(0, PREVIEW_LENGTH);

export function overviewOf(transcript: Transcript, context: ContextIndex): Overview {
  const { steps } = transcript;
  const calls = stepsOf(transcript, 'call');
  const errors = errorsOf(transcript);
  const primitives = Object.fromEntries(PRIMITIVES.map((name) => [name, 0])) as Overview['primitives'];
  for (const { block } of calls) primitives[primitiveOf(block)]++;
  return {
    laps: stepsOf(transcript, 'request').map(({ seq, agentId, model, usage }) => ({
      seq,
      agentId,
      model,
      usage,
      messageTokens: context.total(seq),
    })),
    tools: toolsOf(steps, calls),
    primitives,
    largestResults: stepsOf(transcript, 'result')
      .toSorted((a, b) => b.block.content.length - a.block.content.length)
      .slice(0, TOP)
      .map((step) => ({ seq: step.seq, tool: toolOf(steps, step), characters: step.block.content.length })),
    failureCount: errors.length,
    failures: errors.slice(0, MAX_JUMPS).map((step) => ({
      seq: step.seq,
      tool: toolOf(steps, step),
      cause: (step.kind === 'result' && step.failure) || 'api_error',
      preview: previewOf(step),
    })),
    repeats: repeatsOf(calls),
  };
}

function toolsOf(steps: readonly Step[], calls: readonly StepOf<'call'>[]): Overview['tools'] {
  const tools = new Map<string, Overview['tools'][number]>();
  for (const { seq, block, result } of calls) {
    const row = tools.get(block.name) ?? { name: block.name, calls: 0, errors: 0, resultCharacters: 0, seq };
    tools.set(block.name, row);
    row.calls++;
    const answer = steps[result ?? -1];
    if (!answer) continue;
    row.errors += Number(isError(answer));
    row.resultCharacters += textOfStep(answer).length;
  }
  return [...tools.values()].sort((a, b) => b.calls - a.calls);
}

/** V8 hashes longer strings by their length alone, so as keys of one map they would all collide. */
const MAX_KEY_LENGTH = 16_000;

type Calls = [StepOf<'call'>, ...StepOf<'call'>[]];

/** The groups of two or more calls with the same tool and input. */
export function identicalCalls(calls: readonly StepOf<'call'>[]): Calls[] {
  const pieces = new Map<string, number>();
  const numberOf = (piece: string): number => pieces.get(piece) ?? pieces.set(piece, pieces.size).size - 1;
  const groups = new Map<string, StepOf<'call'>[]>();
  for (const call of calls) {
    const { name, input } = call.block;
    const text = JSON.stringify([
      name,
      isFields(input)
        ? Object.keys(input)
            .sort()
            .map((key) => [key, input[key]])
        : input,
    ]);
    let key = text.slice(0, MAX_KEY_LENGTH / 2);
    for (let at = key.length; at < text.length; at += MAX_KEY_LENGTH)
      key += `,${numberOf(text.slice(at, at + MAX_KEY_LENGTH))}`;
    appendTo(groups, key, call);
  }
  return [...groups.values()].filter((group): group is Calls => group.length > 1);
}

function repeatsOf(calls: readonly StepOf<'call'>[]): Overview['repeats'] {
  return identicalCalls(calls)
    .sort((a, b) => b.length - a.length)
    .slice(0, TOP)
    .map((group) => ({
      tool: group[0].block.name,
      preview: previewOf(group[0]),
      count: group.length,
      seqs: group.slice(0, MAX_JUMPS).map(({ seq }) => seq),
    }));
}
