import type { Mode } from '../log/permission.ts';
import { agentOf, type Agent, type RunState } from '../log/state.ts';
import { isOffered, readSettings, type Settings } from '../policy/settings.ts';
import type { ExtraTools } from '../tools/contract.ts';
import { createRegistry, type Registry } from '../tools/registry.ts';
import type { JobOptions } from '../workspace/client.ts';

const MAX_AGENT_DEPTH = 3;
const NOT_FOR_SUB_AGENTS = ['AskUserQuestion', 'EnterPlanMode', 'ExitPlanMode'];
const MODES_THAT_BIND_SUB_AGENTS: Mode[] = ['bypassPermissions', 'acceptEdits', 'auto'];

/** Long enough for a slow machine, short enough that a learner does not give up. */
export const DEFAULT_TIMEOUT_MS = 15_000;

export function settingsOf({ files, setup }: Pick<RunState, 'files' | 'setup'>): Settings {
  return readSettings(files, setup.flags);
}

/** `defaultMode` is read at launch, so editing it later changes nothing until a restart. */
export function modeOf(state: RunState, agent: Agent = agentOf(state)): Mode {
  if (!agent.parent)
    return state.mode ?? state.setup.mode ?? settingsOf({ ...state, files: state.launchFiles }).defaultMode;
  const inherited = modeOf(state, agentOf(state, agent.parent.agentId));
  return MODES_THAT_BIND_SUB_AGENTS.includes(inherited)
    ? inherited
    : (agent.parent.delegation.mode ?? inherited);
}

export function extrasOf({ mcp, setup }: Pick<RunState, 'mcp' | 'setup'>): ExtraTools {
  return { mcpServers: mcp?.servers ?? [], customTools: setup.customTools, descriptions: setup.descriptions };
}

export function offeredToMain(state: Pick<RunState, 'files' | 'setup' | 'mcp'>): Registry {
  const settings = settingsOf(state);
  return createRegistry(extrasOf(state)).only(({ name }) => isOffered(name, settings));
}

/** An agent's preamble, with the system prompt and the tools that its next request would carry. */
export function nextPreamble(state: RunState, agent: Agent): Agent['preamble'] {
  const system = (agent.parent ? undefined : state.setup.system) ?? agent.preamble.system;
  return { ...agent.preamble, system, tools: offeredTools(state, agent).apiSchemas() };
}

/** The tools that an agent's next request would list. A sub-agent never has one that its parent lacks. */
export function offeredTools(state: RunState, agent: Agent = agentOf(state)): Registry {
  if (!agent.parent) return offeredToMain(state);
  const { tools, disallowedTools } = agent.parent.delegation;
  const withheld = [...NOT_FOR_SUB_AGENTS, ...(depthOf(state, agent) >= MAX_AGENT_DEPTH ? ['Agent'] : [])];
  const names = (list: string[], name: string): boolean =>
    list.some(
      (entry) => entry === '*' || entry === name || name.startsWith(`${entry.replace(/__\*$/, '')}__`),
    );
  return offeredTools(state, agentOf(state, agent.parent.agentId)).only(
    ({ name }) => (!tools || names(tools, name)) && !names([...disallowedTools, ...withheld], name),
  );
}

function depthOf(state: RunState, agent: Agent): number {
  return agent.parent ? 1 + depthOf(state, agentOf(state, agent.parent.agentId)) : 0;
}

/** Code is fetched in a job of its own, so that a slow network does not count against a call's time. */
export const DOWNLOAD_TIMEOUT_MS = 120_000;

export function jobOptions(
  state: RunState,
  signal?: AbortSignal,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): JobOptions {
  return { files: state.files, startFiles: state.startFiles, timeoutMs, signal };
}
