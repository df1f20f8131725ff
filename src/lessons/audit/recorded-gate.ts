import type { HookDecision } from '../../log/events.ts';
import { absolutePath, HOME, PROJECT, textAt } from '../../log/files.ts';
import { fieldsOf } from '../../log/messages.ts';
import type { Mode, PermissionDecision } from '../../log/permission.ts';
import type { RunState } from '../../log/state.ts';
import { policyContext } from '../../loop/gates.ts';
import { fireHooks } from '../../loop/hook-gates.ts';
import type { Ports } from '../../loop/ports.ts';
import { folderAfterLine } from '../../policy/decide-command.ts';
import { decide } from '../../policy/decide.ts';
import type { Places, PolicyCall, PolicyContext } from '../../policy/decision.ts';
import { passedOver } from '../../policy/passed-over.ts';
import { recordedPath } from '../../policy/recorded-path.ts';
import { parseRules } from '../../policy/rule.ts';
import { FILE_LAYERS, isOffered, parseObject, removingRule, SETTINGS_PATHS } from '../../policy/settings.ts';
import { list, mapStrings, string } from '../../transcripts/json.ts';
import type { ParsedCommand } from '../../workspace/shell/parse.ts';
import { hookWithAbsentScript } from '../cases/absent-script.ts';
import type { CaseDecision } from '../cases/run-case.ts';
import { policyCallOf } from './access.ts';
import type { ToolCall } from './recorded-calls.ts';

export interface Judged {
  ruling: CaseDecision | { decision: 'unknown'; by: 'foreign_tool' };
  /** What the rules were asked, if it came to that. */
  question?: { call: PolicyCall; cwd: string; hook: HookDecision['permission'] };
}

/** The harness's gates, for calls that were made on another machine. No call is run, but hooks are. */
export class RecordedGate {
  private readonly context: PolicyContext;

  /** `state` holds the settings and the hooks' scripts. */
  constructor(
    private readonly state: RunState,
    private readonly ports: Ports,
    private readonly places: Places,
  ) {
    const simulated = policyContext(state, ports);
    const parsed = new Map<string, Promise<ParsedCommand>>();
    const workingDirectories = ['.', ...additionalDirectories(state)].map((folder) =>
      absolutePath(recordedPath(folder, places.home), places.project),
    );
    this.context = {
      ...simulated,
      settings: { ...simulated.settings, workingDirectories },
      files: new Map(),
      places,
      parseCommand(command) {
        const parsing = parsed.get(command) ?? simulated.parseCommand(command);
        parsed.set(command, parsing);
        return parsing;
      },
    };
  }

  get mode(): Mode {
    return this.context.mode;
  }

  async judge(recorded: ToolCall, cwd: string): Promise<Judged> {
    const { settings } = this.context;
    const { tool } = recorded;
    if (!isOffered(tool, settings))
      return { ruling: { decision: 'unavailable', by: 'removal', rule: removingRule(tool, settings) } };
    const original = policyCallOf(recorded, cwd, this.places.home);
    if (!original) return { ruling: { decision: 'unknown', by: 'foreign_tool' } };

    const hooks = await this.fire(recorded);
    const absent = hookWithAbsentScript(hooks?.runs ?? []);
    // Python and uv exit with 2 for want of their script, which is no decision to block.
    const decided = { ...hooks?.ruling, ...(absent && { block: undefined }) };
    const judged = await this.afterHooks(original, decided, cwd);
    const hook = hooks?.ruling.unknown ?? absent;
    const { ruling } = judged;
    // No hook can overrule the gate's denial.
    if (!hook || (ruling.by === 'gate' && ruling.decision === 'deny')) return judged;
    return {
      ruling: {
        decision: 'unknown',
        by: 'hook_not_run',
        hook,
        otherwise: ruling,
        lacksScript: hook === absent,
      },
    };
  }

  private async afterHooks(
    original: PolicyCall,
    { block, updatedInput, permission: hook }: HookDecision,
    cwd: string,
  ): Promise<Judged & { ruling: CaseDecision }> {
    const { project, home } = this.places;
    const { tool } = original;
    if (block) return { ruling: { decision: 'deny', by: 'hook', message: block.message } };
    const rewritten = updatedInput === undefined ? undefined : moved(updatedInput, PROJECT, project);
    const call = (rewritten && policyCallOf({ tool, input: rewritten }, cwd, home)) ?? original;
    const context = { ...this.context, cwd, hook };
    const verdict = await decide(call, context);
    return {
      ruling: {
        decision: verdict.decision,
        by: 'gate',
        verdict,
        passedOver: passedOver(call, verdict, context),
      },
      question: { call, cwd, hook },
    };
  }

  /** The same question, had the project's settings allowed more. */
  judgeAgain(
    { call, cwd, hook }: NonNullable<Judged['question']>,
    allowed: string[],
  ): Promise<PermissionDecision> {
    const { settings } = this.context;
    const rules = [...settings.rules, ...parseRules(allowed, 'allow', 'project')];
    return decide(call, { ...this.context, settings: { ...settings, rules }, cwd, hook });
  }

  async folderAfter(command: string, cwd: string): Promise<string> {
    const { context } = this;
    return folderAfterLine(await context.parseCommand(command), { ...context, ...context.settings, cwd });
  }

  /** Hooks run in the simulated project, so they are shown the recorded project's paths as paths there. */
  private async fire({ tool, input }: ToolCall): ReturnType<typeof fireHooks> {
    if (this.context.settings.hooks.PreToolUse.length === 0) return undefined;
    const local = moved(input, this.places.project, PROJECT);
    const payload = { tool_name: tool, tool_input: local, tool_use_id: 'toolu_recorded' };
    const call = policyCallOf({ tool, input: local }, PROJECT, HOME);
    return fireHooks('PreToolUse', payload, this.state, this.ports, call);
  }
}

function moved(input: unknown, from: string, to: string): Record<string, unknown> {
  return fieldsOf(mapStrings(input, (text) => recordedPath(text, '~').split(from).join(to)));
}

/** As written: `readSettings` resolves them in the simulated workspace. */
function additionalDirectories({ files }: RunState): string[] {
  return FILE_LAYERS.flatMap((layer) => {
    const { permissions } = parseObject(textAt(files, SETTINGS_PATHS[layer])) ?? {};
    return list(fieldsOf(permissions).additionalDirectories).flatMap((folder) => string(folder) || []);
  });
}
