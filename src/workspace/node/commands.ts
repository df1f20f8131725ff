import type { CommandContext, ExecResult } from 'just-bash/browser';
import type { Host } from '../host.ts';

type Runner = (
  args: string[],
  ctx: CommandContext,
  job: { host: Host; deadline: number },
) => Promise<ExecResult>;

const missing: Runner = async () => ({ stdout: '', stderr: 'This command cannot run yet.\n', exitCode: 1 });

export const runNode = missing;
export const runNpm = missing;
export const runNpx = missing;
