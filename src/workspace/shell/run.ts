import { Bash, InMemoryFs, MountableFs } from 'just-bash/browser';
import { HOME, PROJECT } from '../../log/files.ts';
import type { Host } from '../host.ts';
import { Clock } from './clock.ts';
import type { ShellRequest, ShellResult } from './contract.ts';
import { programs } from './programs.ts';
import { VolumeFs } from './volume-fs.ts';

/** The shell fills these itself. They are mounted apart, so that they never reach the log. */
const SYSTEM_FOLDERS = ['/bin', '/usr', '/dev'];

const ENVIRONMENT = { HOME, USER: 'learner', SHELL: '/bin/bash', LANG: 'C.UTF-8', TZ: 'UTC' };

/** Runs one command line in a new shell on the host's volume. */
export async function runShell(
  host: Host,
  request: ShellRequest,
  clock: Clock = new Clock(),
): Promise<ShellResult> {
  const { command, stdin, timeoutMs } = request;
  const cwd = host.disk.volume.existsSync(request.cwd) ? request.cwd : PROJECT;
  const deadline = Date.now() + timeoutMs;
  const bash = new Bash({
    fs: new MountableFs({
      base: new VolumeFs(host.disk.volume),
      mounts: SYSTEM_FOLDERS.map((mountPoint) => ({ mountPoint, filesystem: new InMemoryFs() })),
    }),
    cwd,
    env: { ...ENVIRONMENT, ...request.env },
    sleep: (ms) => clock.sleep(ms),
    customCommands: programs({ host, deadline }),
    executionLimits: { maxExecutionTimeMs: timeoutMs },
    defenseInDepth: false,
  });
  return clock.within(request.sleepLimitMs ?? timeoutMs, async (signal) => {
    const { stdout, stderr, exitCode, env } = await bash.exec(command, { stdin, signal, rawScript: true });
    const ranOut = signal.aborted || Date.now() >= deadline;
    return { stdout, stderr, exitCode: ranOut ? null : exitCode, cwd: env.PWD ?? cwd };
  });
}
