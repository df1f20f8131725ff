import type { CommandContext } from 'just-bash/browser';
import { Buffer } from 'node:buffer';
import { stdinBytes } from './results.ts';

/** Each file's bytes, one a character, and a complaint about each that cannot be read. */
export async function readInputs(
  program: string,
  names: string[],
  context: CommandContext,
): Promise<{ texts: string[]; stderr: string; exitCode: number }> {
  const texts: string[] = [];
  let stderr = '';
  for (const name of names.length > 0 ? names : ['-']) {
    const path = context.fs.resolvePath(context.cwd, name);
    const bytes = name === '-' ? stdinBytes(context) : await context.fs.readFileBuffer(path).catch(() => {});
    if (bytes) texts.push(Buffer.from(bytes).toString('latin1'));
    else
      stderr += `${program}: ${name}: ${(await context.fs.exists(path)) ? 'Is a directory' : 'No such file or directory'}\n`;
  }
  return { texts, stderr, exitCode: stderr ? 1 : 0 };
}
