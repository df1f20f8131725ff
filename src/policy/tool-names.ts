import { BUILT_IN_TOOLS } from '../tools/builtin.ts';

/** Tools of the real harness that are not simulated. A rule that names one is no mistake. */
const NOT_SIMULATED =
  'NotebookEdit MultiEdit Task TaskCreate TaskUpdate TaskGet TaskList TaskOutput LSP ToolSearch SendMessage Monitor PowerShell Workflow';

const KNOWN = [...BUILT_IN_TOOLS.map(({ name }) => name), ...NOT_SIMULATED.split(' ')];

export function isKnownTool(name: string): boolean {
  return KNOWN.includes(name) || name.startsWith('mcp__');
}

/** The name as it should have been written, if only its case is wrong. */
export function properName(name: string): string | undefined {
  return KNOWN.find((known) => known !== name && known.toLowerCase() === name.toLowerCase());
}
