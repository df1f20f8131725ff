import type { AgentInfo, StepKind, Transcript } from '../model.ts';
import type { Warning } from '../problems.ts';
import { stepsByKind, stepsOf } from '../steps-by-kind.ts';
import type { RunningTotals } from './totals.ts';

/** Counts over every branch and agent. `null` means that the format does not record it. */
export interface Summary extends Pick<Transcript, 'format' | 'title' | 'cwd' | 'harnessVersion'> {
  steps: number;
  stepsByKind: Partial<Record<StepKind, number>>;
  abandonedSteps: number;
  laps: number;
  models: string[];
  agents: AgentInfo[];
  toolCalls: number;
  toolResults: number;
  errorResults: number | null;
  callsWithoutResult: number;
  orphanResults: number;
  inputTokens: number | null;
  outputTokens: number | null;
  /** Only where the file states it. */
  costUsd: number | null;
  warnings: Warning[];
}

export function summaryOf(transcript: Transcript, atEnd: RunningTotals): Summary {
  const { format, title, cwd, harnessVersion, steps, agents, stated, warnings } = transcript;
  const counts: Summary['stepsByKind'] = {};
  for (const [kind, { length }] of stepsByKind(transcript)) counts[kind] = length;
  const models = new Set(stepsOf(transcript, 'request').flatMap(({ model }) => model || []));
  const results = stepsOf(transcript, 'result');
  const abandonedSteps = steps.filter(({ abandoned }) => abandoned).length;
  // Where the model never answered, nothing is unknown: no tokens were spent.
  const totals = counts.request ? atEnd : { inputTokens: 0, outputTokens: 0 };
  return {
    ...{ format, title, cwd, harnessVersion, steps: steps.length, stepsByKind: counts, abandonedSteps },
    laps: counts.request ?? 0,
    models: [...models],
    agents,
    toolCalls: counts.call ?? 0,
    toolResults: counts.result ?? 0,
    errorResults: transcript.flagsErrors ? results.filter(({ failure }) => failure).length : null,
    callsWithoutResult: stepsOf(transcript, 'call').filter(({ result }) => result === undefined).length,
    orphanResults: results.filter(({ call }) => call === undefined).length,
    inputTokens: stated.inputTokens ?? totals.inputTokens ?? null,
    outputTokens: stated.outputTokens ?? totals.outputTokens ?? null,
    costUsd: stated.costUsd ?? null,
    warnings,
  };
}
