import type { CommandContext, ExecResult } from 'just-bash/browser';

export function success(stdout: string): ExecResult {
  return { stdout, stderr: '', exitCode: 0 };
}

export function failure(message: string, exitCode: number = 1): ExecResult {
  return { stdout: '', stderr: `${message}\n`, exitCode };
}

/** Runs the just-bash command that the calling one replaces. */
export async function original({ origCommand }: CommandContext, args: string[]): Promise<ExecResult> {
  if (!origCommand) throw new Error('This command replaces none.');
  return origCommand(args);
}

/** Runs another program with the caller's folder, exported variables and input. */
export async function runProgram(
  context: CommandContext,
  words: string[],
  { signal = context.signal, assignments = [] }: { signal?: AbortSignal; assignments?: string[] } = {},
): Promise<ExecResult> {
  const { exec, cwd, exportedEnv, stdin } = context;
  if (!exec) throw new Error('This command cannot start others.');
  // A script that the program starts in turn sees only what this line exports.
  const exported = [...Object.entries(exportedEnv ?? {}).map((pair) => pair.join('=')), ...assignments];
  const line = `export ${quoted(exported)}; ${quoted(words)}`;
  return exec(line, { cwd, stdin: stdin as unknown as string, stdinKind: 'bytes', signal });
}

function quoted(words: string[]): string {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}
