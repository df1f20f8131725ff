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
  { exec, cwd, exportedEnv, stdin, signal }: CommandContext,
  words: string[],
  options: { signal?: AbortSignal } = {},
): Promise<ExecResult> {
  if (!exec) throw new Error('This command cannot start others.');
  const line = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  return exec(line, {
    cwd,
    env: exportedEnv,
    stdin: stdin as unknown as string,
    stdinKind: 'bytes',
    signal,
    ...options,
  });
}
