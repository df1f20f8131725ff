import type { CommandContext, ExecResult } from 'just-bash/browser';
import { Buffer } from 'node:buffer';
import { bytesResult, original, unsupported } from './results.ts';

const HIGH_BYTES = /\\\\|(?:\\(?:x[89a-fA-F][\da-fA-F]|[23][0-7]{2}))+/g;

/** just-bash takes an escape such as `\xff` for a character, and so writes two bytes. */
export async function printf(args: string[], context: CommandContext): Promise<ExecResult> {
  const at = args[0] === '-v' ? 2 : Number(args[0] === '--');
  let isText = true;
  const format = args[at]?.replace(HIGH_BYTES, (run) => {
    if (run === '\\\\') return run;
    const codes = run.split('\\').slice(1);
    const text = Buffer.from(
      codes.map((code) => Number(code.startsWith('x') ? `0${code}` : `0o${code}`)),
    ).toString();
    isText &&= !text.includes('\uFFFD');
    return text;
  });
  if (isText) return original(context, format === undefined ? args : args.with(at, format));
  if (/\P{ASCII}|\\[uU]/u.test(args.join(' ')))
    return unsupported('printf: bytes that are not UTF-8 beside characters that are not ASCII');
  const result = await original(context, args);
  return {
    ...bytesResult(Buffer.from(result.stdout, 'latin1')),
    stderr: result.stderr,
    exitCode: result.exitCode,
  };
}
