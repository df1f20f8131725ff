import type { EventBody } from '../log/events.ts';
import { PROJECT } from '../log/files.ts';
import type { RunState } from '../log/state.ts';
import type { JobResult } from '../workspace/client.ts';
import type { ShellResult } from '../workspace/shell/contract.ts';
import { DOWNLOAD_TIMEOUT_MS, jobOptions } from './harness-view.ts';
import type { Ports } from './ports.ts';

const TIMEOUT_MS = 10_000;

type ShellPorts = Pick<Ports, 'workspace' | 'signal'>;

/** A command from the project's folder that passes no gate, because no model asked for it. */
export async function runOwnCommand(
  command: string,
  state: RunState,
  { workspace, signal }: ShellPorts,
): Promise<JobResult<ShellResult>> {
  await workspace.run('preload', command, jobOptions(state, signal, DOWNLOAD_TIMEOUT_MS));
  const request = { command, cwd: PROJECT, timeoutMs: TIMEOUT_MS, web: state.setup.web };
  return workspace.run('shell', request, jobOptions(state, signal, 3 * TIMEOUT_MS));
}

/** The person's own command, as an event. The model hears nothing of it. */
export async function ownCommandEvent(text: string, state: RunState, ports: ShellPorts): Promise<EventBody> {
  const { output, changes } = await runOwnCommand(text, state, ports);
  const status =
    output.exitCode === 0 ? '' : `[${output.exitCode === null ? 'timeout' : `exit ${output.exitCode}`}]`;
  return {
    type: 'files_edited',
    changes,
    command: { text, output: `${output.stdout}${output.stderr}${status}`.trimEnd() },
  };
}
