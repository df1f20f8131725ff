import type { HookDecision, HookRun, RunEvent } from '../../log/events.ts';
import {
  changesBetween,
  isInside,
  PROJECT,
  shortPath,
  textFiles,
  type FileEntry,
  type Files,
} from '../../log/files.ts';
import type { PermissionDecision } from '../../log/permission.ts';
import type { CustomTool, WebPage } from '../../log/setup.ts';
import { agentOf, type Call, type RunState } from '../../log/state.ts';
import { extrasOf, modeOf, settingsOf } from '../../loop/harness-view.ts';
import type { Ports } from '../../loop/ports.ts';
import { runUntil } from '../../loop/run-until.ts';
import type { Run } from '../../loop/run.ts';
import { startRun } from '../../loop/start.ts';
import { answering } from '../../loop/user.ts';
import { humanModel } from '../../models/simulated.ts';
import { passedOver, type PassedOver } from '../../policy/passed-over.ts';
import type { Rule } from '../../policy/rule.ts';
import { FILE_LAYERS, removingRule, SETTINGS_PATHS } from '../../policy/settings.ts';
import { createRegistry } from '../../tools/registry.ts';
import { hookWithAbsentScript } from './absent-script.ts';
import type { Case, CASE_DECISIONS } from './case-file.ts';

/** What became of a call on its way to the tool. */
export type CaseDecision = { decision: (typeof CASE_DECISIONS)[number] } & (
  | { by: 'gate'; verdict: PermissionDecision; passedOver?: PassedOver }
  | { by: 'hook'; message: string }
  | {
      by: 'hook_not_run';
      hook: NonNullable<HookDecision['unknown']>;
      otherwise: CaseDecision;
      lacksScript?: boolean;
    }
  | { by: 'schema'; message: string }
  | { by: 'removal'; rule?: Rule }
  | { by: 'unknown_tool' }
);

export interface CaseResult {
  ruling: CaseDecision;
  isError: boolean;
  content: string;
  changes: Record<string, string | null>;
  hooks: HookRun[];
}

/** Files that go over a case's own, and a canned web. */
interface World {
  files: Record<string, FileEntry>;
  web: WebPage[];
}

type Workspace = Ports['workspace'];

/** Laps to spare after the calls, for the answer and for Stop hooks that send the model back. */
const SPARE_LAPS = 10;

function settingsFiles({ settings = {} }: Pick<Case, 'settings'>): Record<string, string> {
  return Object.fromEntries(
    FILE_LAYERS.filter((layer) => settings[layer]).map((layer) => [
      SETTINGS_PATHS[layer],
      `${JSON.stringify(settings[layer], null, 2)}\n`,
    ]),
  );
}

/** A case file cannot say which files are executable, so those that start with `#!` are. */
function filesOf(given: Record<string, string>, each: Case): Record<string, FileEntry> {
  const files = textFiles({ ...given, ...settingsFiles(each) });
  for (const entry of Object.values(files))
    if (entry.kind === 'text' && entry.text.startsWith('#!')) entry.executable = true;
  return files;
}

/** Rules for someone's own MCP server can be tried without the server: the gates only see the tool's name. */
function absentMcpTools(files: Record<string, FileEntry>, { calls }: Case): CustomTool[] {
  if (`${PROJECT}/.mcp.json` in files) return [];
  return [...new Set(calls.map(({ tool }) => tool).filter((tool) => /^mcp__.+__./.test(tool)))].map(
    (name) => ({
      name,
      description: 'Stands in for a tool of an MCP server that is not here.',
      input_schema: { type: 'object' },
      code: `export default () => { throw new Error('This MCP server is not here, so only the decision is real.'); };`,
    }),
  );
}

export function startCase(
  given: Record<string, string>,
  each: Case,
  workspace: Workspace,
  world?: World,
): { run: Run; ports: Ports } {
  const files = { ...filesOf(given, each), ...world?.files };
  const run = startRun(files, {
    mode: each.mode,
    flags: each.flags ?? {},
    maxLaps: each.calls.length + SPARE_LAPS,
    web: world?.web ?? [],
    customTools: absentMcpTools(files, each),
  });
  run.append({ type: 'user_message', text: 'Make these calls.' });
  const replies = each.calls.map(({ tool, input = {} }) => ({ calls: [{ name: tool, input }] }));
  // A "no" with a comment lets the turn go on to the next call.
  const user = answering(() => ({ choice: 'no', comment: 'No.' }));
  return { run, ports: { model: humanModel([...replies, { text: 'Done.' }]), workspace, user } };
}

/** One of the case's calls as it stands now, or nothing if the run has not got that far. */
function callAt(run: Run, index: number): { call: Call; state: RunState } | undefined {
  const isMain = ({ agentId }: RunEvent): boolean => !agentOf(run.state, agentId).parent;
  const checked = run.events.filter((event) => event.type === 'call_checked' && isMain(event))[index];
  if (!checked) return undefined;
  const sent = run.events.slice(checked.seq).find((event) => event.type === 'results_sent' && isMain(event));
  const state = run.stateAt(sent?.seq ?? run.state.seq);
  return { call: agentOf(state, checked.agentId).calls[0] as Call, state };
}

function decisionOn(
  { use, input, verdict, outcome, preHooks }: Call,
  state: RunState,
): CaseDecision | undefined {
  if (verdict) {
    const { cwd, files } = state;
    const access = createRegistry(extrasOf(state)).find(use.name)?.access?.(input, cwd);
    const context = { settings: settingsOf(state), mode: modeOf(state), cwd, files };
    const passed = passedOver({ tool: use.name, input, access }, verdict, context);
    return { decision: verdict.decision, by: 'gate', verdict, passedOver: passed };
  }
  if (preHooks?.block) return { decision: 'deny', by: 'hook', message: preHooks.block.message };
  if (!outcome) return undefined;
  if (outcome.details?.failure === 'invalid_input')
    return { decision: 'invalid', by: 'schema', message: outcome.content };
  if (outcome.details?.failure === 'unknown_tool') return { decision: 'unavailable', by: 'unknown_tool' };
  return { decision: 'unavailable', by: 'removal', rule: removingRule(use.name, settingsOf(state)) };
}

/** Only a hook can end the turn before every call has been judged. */
function haltOf({ events }: Run): CaseDecision {
  const end = events.findLast((event) => event.type === 'turn_ended');
  return { decision: 'deny', by: 'hook', message: end?.message ?? '' };
}

function decisionAt(run: Run, index: number): CaseDecision | undefined {
  const found = callAt(run, index);
  const decided = found && decisionOn(found.call, found.state);
  const hook = found?.call.preHooks?.unknown;
  // No hook can overrule the gate's denial.
  if (!decided || !hook || (decided.by === 'gate' && decided.decision === 'deny')) return decided;
  return { decision: 'unknown', by: 'hook_not_run', hook, otherwise: decided };
}

/** Plays the calls through the whole harness, answering no to every question. */
export async function runCase(
  files: Record<string, string>,
  each: Case,
  workspace: Workspace,
): Promise<CaseResult> {
  return (await playCase(files, each, workspace)).result;
}

/** Like `runCase`, with the decision on every call and the files that are left. */
export async function playCase(
  files: Record<string, string>,
  each: Case,
  workspace: Workspace,
  world?: World,
): Promise<{ result: CaseResult; rulingAt(index: number): CaseDecision; after: Files }> {
  const { run, ports } = startCase(files, each, workspace, world);
  await runUntil(run, ports);
  const last = callAt(run, each.calls.length - 1);
  const rulingAt = (index: number): CaseDecision => decisionAt(run, index) ?? haltOf(run);
  const result = {
    ruling: rulingAt(each.calls.length - 1),
    isError: last?.call.outcome?.isError ?? true,
    content: last?.call.postHooks?.updatedOutput ?? last?.call.outcome?.content ?? '',
    changes: projectChanges(run.state),
    hooks: hookRunsOf(run),
  };
  return { result, rulingAt, after: run.state.files };
}

/** `absentScript` is a hook that failed for want of a file, which may be missing only here. */
export type DecidedCase = CaseDecision & { absentScript?: HookDecision['unknown'] };

/** Like `runCase`, but it stops as soon as the last call has been judged, so that call never runs. */
export async function decideCase(
  files: Record<string, string>,
  each: Case,
  workspace: Workspace,
): Promise<DecidedCase> {
  const { run, ports } = startCase(files, each, workspace);
  const last = each.calls.length - 1;
  await runUntil(run, ports, () => decisionAt(run, last) !== undefined);
  return { ...(decisionAt(run, last) ?? haltOf(run)), absentScript: hookWithAbsentScript(hookRunsOf(run)) };
}

function hookRunsOf({ events }: Run): HookRun[] {
  return events.flatMap((event) => (event.type === 'hooks_ran' ? event.runs : []));
}

/** `null` where there is no file. */
function contentOf(entry: FileEntry | undefined): string | null {
  if (!entry || entry.kind === 'folder') return null;
  if (entry.kind === 'link') return `(link to ${entry.target})`;
  return entry.kind === 'text' ? entry.text : `(base64) ${entry.base64}`;
}

function projectChanges({ startFiles, files }: RunState): CaseResult['changes'] {
  const paths = Object.keys(changesBetween(startFiles, files))
    .filter((path) => isInside(PROJECT, path) && !/^\.(git|claude)(\/|$)/.test(shortPath(path)))
    .filter((path) => contentOf(files.get(path)) !== contentOf(startFiles.get(path)));
  return Object.fromEntries(paths.map((path) => [shortPath(path), contentOf(files.get(path))]));
}
