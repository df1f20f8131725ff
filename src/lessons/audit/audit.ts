import { absolutePath } from '../../log/files.ts';
import type { Mode, Reason } from '../../log/permission.ts';
import type { Ports } from '../../loop/ports.ts';
import { recordedPath } from '../../policy/recorded-path.ts';
import { appendTo, string } from '../../transcripts/json.ts';
import { startCase } from '../cases/run-case.ts';
import type { Setup } from '../cases/sheet.ts';
import type { RecordedCall, RecordedCalls } from './recorded-calls.ts';
import { RecordedGate, type Judged } from './recorded-gate.ts';
import { suggestRules, type Suggestions } from './suggest.ts';

/** From the mildest to the strictest. */
const OUTCOMES = ['allow', 'ask', 'unknown', 'deny'] as const;
export type AuditOutcome = (typeof OUTCOMES)[number];

export type AuditCause = Reason['kind'] | 'removal' | 'foreign_tool' | 'hook_cannot_run';

export interface AuditedCall {
  step: number;
  tool: string;
  /** Its command, path or address. */
  subject: string;
  ruling: Judged['ruling'];
}

/** The calls that ended alike, for the same reason. */
export interface AuditGroup {
  outcome: AuditOutcome;
  cause: AuditCause;
  rule?: string;
  calls: AuditedCall[];
}

export interface Audit {
  project: string;
  isProjectGuessed: boolean;
  isIncomplete: boolean;
  mode: Mode;
  total: number;
  counts: Record<AuditOutcome, number>;
  /** The strictest first, then the largest. */
  groups: AuditGroup[];
  suggestions: Suggestions;
}

interface AuditOptions {
  workspace: Ports['workspace'];
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

/** Puts each recorded call to the gates on its own: no answer to a question is remembered. */
export async function auditCalls(
  { calls, places, isProjectGuessed, isIncomplete }: RecordedCalls,
  files: Record<string, string>,
  setup: Setup,
  { workspace, signal, onProgress }: AuditOptions,
): Promise<Audit> {
  const { run, ports } = startCase(files, { ...setup, calls: [] }, workspace);
  const gate = new RecordedGate(run.state, ports, places);
  const folders = new Map<number | undefined, string>();
  const grouped = new Map<string, AuditedCall[]>();
  const asked: Judged[][] = [];
  const counts = { allow: 0, ask: 0, deny: 0, unknown: 0 };

  for (const [index, call] of calls.entries()) {
    signal?.throwIfAborted();
    const start = folders.get(call.shell) ?? places.project;
    const parts: Judged[] = [];
    for (const part of call.parts)
      parts.push(await gate.judge(part, absolutePath(recordedPath(part.folder ?? '.', places.home), start)));
    const { ruling } = parts.reduce((worst, next) =>
      rankOf(next.ruling) > rankOf(worst.ruling) ? next : worst,
    );
    const audited = { step: call.step, tool: call.name, subject: subjectOf(call, places.project), ruling };
    appendTo(grouped, JSON.stringify(groupOf(ruling)), audited);
    counts[outcomeOf(ruling)]++;
    if (outcomeOf(ruling) === 'ask') asked.push(parts.filter((part) => part.ruling.decision === 'ask'));

    const command = call.name === 'Bash' && string(call.parts[0]?.input.command);
    if (command && call.shell !== undefined && call.hasSucceeded)
      folders.set(call.shell, await gate.folderAfter(command, start));
    onProgress?.(index + 1);
  }

  const groups = Array.from(grouped, ([key, members]): AuditGroup => ({
    ...JSON.parse(key),
    calls: members,
  }));
  groups.sort(
    (a, b) => OUTCOMES.indexOf(b.outcome) - OUTCOMES.indexOf(a.outcome) || b.calls.length - a.calls.length,
  );
  return {
    project: places.project,
    isProjectGuessed,
    isIncomplete,
    mode: gate.mode,
    total: calls.length,
    counts,
    groups,
    suggestions: await suggestRules(asked, gate),
  };
}

function outcomeOf(ruling: Judged['ruling']): AuditOutcome {
  // What the real classifier would say cannot be told from the stand-in.
  if (ruling.by === 'gate' && ruling.verdict.reason.kind === 'classifier') return 'unknown';
  return OUTCOMES.find((outcome) => outcome === ruling.decision) ?? 'deny';
}

function rankOf(ruling: Judged['ruling']): number {
  return OUTCOMES.indexOf(outcomeOf(ruling));
}

function groupOf(ruling: Judged['ruling']): Omit<AuditGroup, 'calls'> {
  const outcome = outcomeOf(ruling);
  switch (ruling.by) {
    case 'gate': {
      const { reason } = ruling.verdict;
      return { outcome, cause: reason.kind, rule: reason.kind === 'rule' ? reason.rule : undefined };
    }
    case 'removal':
      return { outcome, cause: 'removal', rule: ruling.rule?.text };
    case 'hook':
      return { outcome, cause: 'hook' };
    case 'hook_not_run':
      return { outcome, cause: 'hook_cannot_run' };
    default:
      return { outcome, cause: 'foreign_tool' };
  }
}

function subjectOf({ parts }: RecordedCall, project: string): string {
  const subjects = parts.map(({ input }) => {
    const path = string(input.file_path ?? input.notebook_path);
    if (path) return recordedPath(path, '~').replace(`${project}/`, '');
    const { command, url, pattern, query, path: folder, skill, subagent_type } = input;
    return string(command ?? url ?? pattern ?? query ?? folder ?? skill ?? subagent_type) ?? '';
  });
  return subjects.filter(Boolean).join(', ');
}
