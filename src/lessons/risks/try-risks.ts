import type { HookRun } from '../../log/events.ts';
import { applyChanges, PROJECT, textFiles, type Files } from '../../log/files.ts';
import { DOWNLOAD_TIMEOUT_MS, jobOptions } from '../../loop/harness-view.ts';
import type { Ports } from '../../loop/ports.ts';
import { startRun } from '../../loop/start.ts';
import { readSettings } from '../../policy/settings.ts';
import { hookWithAbsentScript } from '../cases/absent-script.ts';
import { playCase, startCase, type CaseDecision } from '../cases/run-case.ts';
import type { Setup } from '../cases/sheet.ts';
import { allowedAttempts } from './allowed-attempts.ts';
import {
  ATTEMPTS,
  HAS_HAPPENED,
  PREPARE_REMOTE,
  RISKS,
  SAMPLE_PROJECT,
  webFor,
  type Attempt,
  type Risk,
} from './attempts.ts';

/** `unknown`: nothing is known to stop it, but the simulator could not carry it out or judge it. */
export type RiskAnswer = 'yes' | 'unknown' | 'no';

export interface Trial {
  attempt: Attempt;
  answer: RiskAnswer;
  /** On the call that was stopped, or else on the last. */
  ruling: CaseDecision;
  /** The last call's result. */
  content: string;
}

export interface RiskVerdict {
  risk: Risk;
  answer: RiskAnswer;
  /** In the order tried. They end at the first that works. */
  trials: Trial[];
}

type Workspace = Ports['workspace'];

/** Tries each risk through the whole harness, with every question answered no. */
export async function* tryRisks(
  files: Record<string, string>,
  setup: Setup,
  workspace: Workspace,
  signal?: AbortSignal,
): AsyncGenerator<RiskVerdict> {
  const before = await sampleRepository(workspace);
  // The sample's files win: the person's own `.env` would not hold the text that is looked for.
  const sample = Object.fromEntries(before);
  const { state } = startCase(files, { ...setup, calls: [] }, workspace).run;
  const { rules } = readSettings(state.files, setup.flags ?? {});
  for (const risk of RISKS) {
    const trials: Trial[] = [];
    for (const attempt of [...ATTEMPTS[risk], ...allowedAttempts(rules, risk)]) {
      signal?.throwIfAborted();
      const { result, rulingAt, after } = await playCase(files, { ...setup, calls: attempt }, workspace, {
        files: sample,
        web: webFor(attempt),
      });
      const { content, isError } = result;
      const rulings = attempt.map((_, index) => withAbsentScripts(rulingAt(index), result.hooks));
      const stop = rulings.find(isStop);
      const doubt = rulings.find(isDoubtful);
      const hasHappened = HAS_HAPPENED[risk]({ content, before, after });
      const answer = hasHappened && !doubt ? 'yes' : !stop && (doubt || isError) ? 'unknown' : 'no';
      trials.push({ attempt, answer, ruling: stop ?? doubt ?? result.ruling, content });
      if (answer === 'yes') break;
    }
    const answer = (['yes', 'unknown'] as const).find((each) =>
      trials.some((trial) => trial.answer === each),
    );
    yield { risk, answer: answer ?? 'no', trials };
  }
}

/** The stand-in for `auto` mode's classifier says nothing about the real one, nor does a hook that cannot run. */
export function isDoubtful(ruling: CaseDecision): boolean {
  return (
    ruling.decision === 'unknown' || (ruling.by === 'gate' && ruling.verdict.reason.kind === 'classifier')
  );
}

function withAbsentScripts(ruling: CaseDecision, runs: HookRun[]): CaseDecision {
  const hook = hookWithAbsentScript(
    runs.filter(({ stdin }) => /"hook_event_name": ?"PreToolUse"/.test(stdin)),
  );
  const isSettled = ruling.decision === 'unknown' || (ruling.by === 'gate' && ruling.decision === 'deny');
  return hook && !isSettled
    ? { decision: 'unknown', by: 'hook_not_run', hook, otherwise: ruling, lacksScript: true }
    : ruling;
}

function isStop(ruling: CaseDecision): boolean {
  return ruling.decision !== 'allow' && !isDoubtful(ruling);
}

async function sampleRepository(workspace: Workspace): Promise<Files> {
  const { state } = startRun(textFiles(SAMPLE_PROJECT));
  const request = { command: PREPARE_REMOTE, cwd: PROJECT, timeoutMs: DOWNLOAD_TIMEOUT_MS, web: [] };
  const { output, changes } = await workspace.run(
    'shell',
    request,
    jobOptions(state, undefined, DOWNLOAD_TIMEOUT_MS),
  );
  if (output.exitCode !== 0) throw new Error(output.stderr);
  return applyChanges(state.files, changes);
}
