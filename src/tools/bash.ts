import type { FromSchema } from 'json-schema-to-ts';
import { defineTool } from './contract.ts';
import { fields, boolean, string } from './schema.ts';

const inputSchema = fields(
  {
    command: string('The command line.'),
    description: string('What it does, in a few words, for the person.'),
    timeout: { type: 'number', description: 'Time limit in milliseconds.' },
    run_in_background: boolean('Return at once, with a task id and a file for the output.'),
  },
  ['command'],
);

export type BashInput = FromSchema<typeof inputSchema>;

/** Where the harness keeps long output and the output of background tasks. */
export const OUTPUT_FOLDER = '/tmp/harness';

/** The shell stops itself at its own limit and keeps the output. The worker is killed only if that fails. */
const GRACE_MS = 5_000;

/** Real time, whatever the model asks for: enough for a slow machine, and short enough to wait for. */
export function realTimeLimit({ timeout }: BashInput): number {
  return Math.min(Math.max(timeout || 10_000, 2_000), 30_000);
}

export const bash = defineTool({
  name: 'Bash',
  description:
    'Runs a command line in a new shell and returns its output. The working directory lasts from call to call; variables do not. Besides the usual text tools there are git, node, npm, jq and curl.',
  category: 'execute',
  risk: 'high',
  inputSchema,
  access: ({ command }) => ({ kind: 'command', command }),
  timeoutMs: (input) => realTimeLimit(input) + GRACE_MS,
  execute: async (input, context) =>
    input.run_in_background
      ? (await import('./bash-background.ts')).startTask(input, context)
      : (await import('./bash-run.ts')).runCommand(input, context),
});
