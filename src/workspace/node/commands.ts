import type { CommandContext, ExecResult } from 'just-bash/browser';
import type { Volume } from 'memfs';
import type { Host } from '../host.ts';
import { npm, npx } from './npm.ts';

type Work = (args: string[], ctx: CommandContext, volume: Volume, deadline: number) => Promise<ExecResult>;

/** `deadline` is a value of `Date.now()`. */
type Runner = (
  args: string[],
  ctx: CommandContext,
  job: { host: Host; deadline: number },
) => Promise<ExecResult>;

/** What the work throws is printed as the command's own complaint. */
function command(prefix: string, work: Work): Runner {
  return async (args, ctx, { host, deadline }) => {
    try {
      return await work(args, ctx, host.disk.volume, deadline);
    } catch (error) {
      const cause = error instanceof SyntaxError ? String(error) : (error as Error).message;
      return { stdout: '', stderr: `${prefix} ${cause}\n`, exitCode: 1 };
    }
  };
}

export const runNode = command('node:', async (...call) => (await import('./node.ts')).node(...call));
export const runNpm = command('npm error', npm);
export const runNpx = command('npm error', npx);
