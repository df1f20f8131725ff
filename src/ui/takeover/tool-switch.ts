import type { EventBody } from '../../log/events.ts';
import type { RunState } from '../../log/state.ts';
import { BUILT_IN_TOOLS } from '../../tools/builtin.ts';

/** As on the command line: `--tools` names the built-in ones, and a bare `--disallowedTools` entry removes any other. */
export function toolSwitched(
  { setup: { flags } }: Pick<RunState, 'setup'>,
  name: string,
  isOn: boolean,
): Extract<EventBody, { type: 'setup_changed' }> {
  const builtIn = BUILT_IN_TOOLS.map((tool) => tool.name);
  const without = (names: string[] = []): string[] => names.filter((each) => each !== name);
  const isBuiltIn = builtIn.includes(name);
  const tools = [...without(flags.tools ?? builtIn), ...(isOn && isBuiltIn ? [name] : [])];
  const disallowedTools = [...without(flags.disallowedTools), ...(isOn || isBuiltIn ? [] : [name])];
  return { type: 'setup_changed', setup: { flags: { ...flags, tools, disallowedTools } } };
}
