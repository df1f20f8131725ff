import type { AgentInfo, StepKind, Transcript } from '../model.ts';
import type { Warning } from '../problems.ts';
import { runningTotals, type RunningTotals } from './timeline.ts';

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

export function summaryOf(
  transcript: Transcript,
  running: RunningTotals[] = runningTotals(transcript),
): Summary {
  const { format, title, cwd, harnessVersion, steps, agents, stated, warnings } = transcript;
  const stepsByKind: Summary['stepsByKind'] = {};
  const models = new Set<string>();
  let [abandonedSteps, errorResults, callsWithoutResult, orphanResults] = [0, 0, 0, 0];
  for (const step of steps) {
    stepsByKind[step.kind] = (stepsByKind[step.kind] ?? 0) + 1;
    if (step.abandoned) abandonedSteps++;
    if (step.kind === 'request' && step.model) models.add(step.model);
    if (step.kind === 'call' && step.result === undefined) callsWithoutResult++;
    if (step.kind === 'result' && step.call === undefined) orphanResults++;
    if (step.kind === 'result' && step.failure) errorResults++;
  }
  // Where the model never answered, nothing is unknown: no tokens were spent.
  const totals = stepsByKind.request ? running.at(-1) : { inputTokens: 0, outputTokens: 0 };
  return {
    ...{ format, title, cwd, harnessVersion, steps: steps.length, stepsByKind, abandonedSteps },
    laps: stepsByKind.request ?? 0,
    models: [...models],
    agents,
    toolCalls: stepsByKind.call ?? 0,
    toolResults: stepsByKind.result ?? 0,
    errorResults: transcript.flagsErrors ? errorResults : null,
    callsWithoutResult,
    orphanResults,
    inputTokens: stated.inputTokens ?? totals?.inputTokens ?? null,
    outputTokens: stated.outputTokens ?? totals?.outputTokens ?? null,
    costUsd: stated.costUsd ?? null,
    warnings,
  };
}
