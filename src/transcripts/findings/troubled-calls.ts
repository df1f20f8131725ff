import { appendTo } from '../json.ts';
import type { StepOf, Transcript } from '../model.ts';
import { identicalCalls, toolOf } from '../replay/overview.ts';
import { errorsOf, textOfStep } from '../replay/step-text.ts';
import { stepsOf } from '../steps-by-kind.ts';
import { excerptOf, labelOf, type FindingOf } from './finding.ts';

/** Running a test again after an edit is no fault. Getting the same answer this often in one turn is. */
const LEAST_REPEATS = { failed: 2, succeeded: 3 };
const COMPARED_END = 100;

/** Calls that one agent made again and again within a turn, with the same result. The most repeated first. */
export function repeatedCalls(transcript: Transcript): FindingOf<'repeated_call'>[] {
  const { steps, cwd } = transcript;
  const turns: StepOf<'call'>[][] = [];
  const latestTurn = new Map<string, StepOf<'call'>[]>();
  for (const step of stepsOf(transcript, 'call', 'prompt', 'session')) {
    const { kind } = step;
    if (kind === 'prompt' || kind === 'session') latestTurn.delete(step.agentId);
    if (kind !== 'call') continue;
    appendTo(latestTurn, step.agentId, step);
    const turn = latestTurn.get(step.agentId);
    if (turn?.length === 1) turns.push(turn);
  }
  const resultOf = ({ result }: StepOf<'call'>): StepOf<'result'> | undefined => {
    const step = steps[result ?? -1];
    // A log that keeps no text of a result cannot show that two were the same.
    return step?.kind === 'result' && step.block.content !== '' ? step : undefined;
  };
  /** Far cheaper than comparing the calls, and true of few turns. */
  const mayRepeat = (turn: StepOf<'call'>[]): boolean => {
    const byLength = new Map<number, string[]>();
    for (const text of turn.map((call) => resultOf(call)?.block.content))
      if (text !== undefined) appendTo(byLength, text.length, text);
    return [...byLength.values()].some(
      (texts) =>
        texts.length > 1 && new Set(texts.map((text) => text.slice(-COMPARED_END))).size < texts.length,
    );
  };

  const found: FindingOf<'repeated_call'>[] = [];
  for (const calls of turns.filter(mayRepeat).flatMap(identicalCalls)) {
    let run: { result: StepOf<'result'>; finding: FindingOf<'repeated_call'> } | undefined;
    for (const call of calls) {
      const result = resultOf(call);
      if (!result) continue;
      if (run?.result.block.content !== result.block.content)
        run = {
          result,
          finding: { kind: 'repeated_call', seq: call.seq, count: 0, ...labelOf(call.block, cwd) },
        };
      if (++run.finding.count === LEAST_REPEATS[run.result.failure ? 'failed' : 'succeeded'])
        found.push(run.finding);
    }
  }
  return found.sort((a, b) => b.count - a.count || a.seq - b.seq);
}

/** One for each tool and cause, at its first step. The most frequent first. */
export function failedCalls(transcript: Transcript): FindingOf<'failed_call'>[] {
  const groups = new Map<string, FindingOf<'failed_call'>>();
  for (const step of errorsOf(transcript)) {
    const tool = toolOf(transcript.steps, step);
    const cause = (step.kind === 'result' && step.failure) || 'api_error';
    const key = `${cause} ${tool}`;
    const known = groups.get(key);
    if (known) known.count++;
    else {
      const text = excerptOf(textOfStep(step).replace(/<\/?tool_use_error>/g, ''));
      groups.set(key, { kind: 'failed_call', seq: step.seq, tool, cause, count: 1, text });
    }
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}
