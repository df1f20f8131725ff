import { failed, type Outcome } from '../log/outcome.ts';
import { realTimeLimit, type BashInput } from './bash.ts';
import type { ToolContext } from './contract.ts';

export async function runCommand(input: BashInput, context: ToolContext): Promise<Outcome> {
  const { stdout, stderr, exitCode, cwd } = await context.shell({
    command: input.command,
    cwd: context.cwd,
    web: context.web,
    timeoutMs: realTimeLimit(input),
  });
  const output = [stdout.trimEnd(), stderr.trimEnd()].filter(Boolean).join('\n');
  if (exitCode === null) return failed('timeout', `The command ran out of time.\n${output}`);
  if (exitCode !== 0) return failed('exit_code', `Exit code ${exitCode}\n${output}`);
  return { content: output || '(no output)', isError: false, effects: { cwd } };
}
