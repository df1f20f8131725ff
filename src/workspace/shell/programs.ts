import { defineCommand, type Command } from 'just-bash/browser';
import type { Host } from '../host.ts';

export function programs(shell: { host: Host; deadline: number }): Command[] {
  return [
    defineCommand('node', async (args, context) =>
      (await import('../node/commands.ts')).runNode(args, context, shell),
    ),
    defineCommand('npm', async (args, context) =>
      (await import('../node/commands.ts')).runNpm(args, context, shell),
    ),
    defineCommand('npx', async (args, context) =>
      (await import('../node/commands.ts')).runNpx(args, context, shell),
    ),
  ];
}
