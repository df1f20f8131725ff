import { defineCommand, type Command, type CommandContext, type ExecResult } from 'just-bash/browser';
import { Buffer } from 'node:buffer';
import { awk } from './awk.ts';
import { cut } from './cut.ts';
import { asExtended } from './gnu-regex.ts';
import { grep } from './grep.ts';
import { od } from './od.ts';
import { printf } from './printf.ts';
import { readInputs } from './read-inputs.ts';
import {
  bytesResult,
  failure,
  original,
  printedText,
  runProgram,
  stdinBytes,
  unsupported,
} from './results.ts';
import { sed } from './sed.ts';

/** just-bash's commands, corrected where everyday use would show that they are not GNU's. */
export const TEXT_TOOLS: Command[] = [
  defineCommand('head', async (args, context) =>
    mergeable(await namingFolders(await head(withPlainCounts(args), context), context)),
  ),
  ...['cat', 'tail', 'tee', 'gzip', 'zcat'].map((name) =>
    defineCommand(name, async (args, context) =>
      mergeable(
        await namingFolders(await original(context, name === 'tail' ? withPlainCounts(args) : args), context),
      ),
    ),
  ),
  defineCommand('grep', grep),
  defineCommand('egrep', (args, context) => runProgram(context, ['grep', '-E', ...args])),
  defineCommand('find', (args, context) => original(context, withExtendedRegex(args))),
  defineCommand('paste', (args, context) =>
    original(context, args.every((arg) => /^-./.test(arg)) ? [...args, '-'] : args),
  ),
  defineCommand('cut', cut),
  defineCommand('od', od),
  defineCommand('printf', printf),
  defineCommand('sed', sed),
  defineCommand('awk', awk),
  // Of lines with equal keys, `-u` keeps the first.
  defineCommand('sort', (args, context) =>
    original(context, args.some((arg) => /^-[a-z]*u|^--unique$/.test(arg)) ? ['-s', ...args] : args),
  ),
  defineCommand('uniq', uniq),
  defineCommand('xargs', xargs),
];

/** just-bash reads `-c 1K` as `-c 1`. */
export function withPlainCounts(args: string[]): string[] {
  return args.map((arg, index) => {
    const [, option = '', digits, unit = '', decimal] =
      /^(-[cn]|--bytes=|--lines=)?(\+?\d+)([kKMG])(?:iB|(B))?$/.exec(arg) ?? [];
    if (!digits || (!option && !/^-[cn]$/.test(args[index - 1] ?? ''))) return arg;
    const factor = (decimal ? 1000 : 1024) ** ('KMG'.indexOf(unit.toUpperCase()) + 1);
    return option + digits.replace(/\d+/, (count) => String(Number(count) * factor));
  });
}

/** `-n -2` and `-c -2` print all but the last two. */
async function head(args: string[], context: CommandContext): Promise<ExecResult> {
  const words = args.flatMap((arg) => /^(-[cn]|--lines|--bytes)=?(-\d+)$/.exec(arg)?.slice(1) ?? arg);
  const at = words.findIndex(
    (word, index) => /^(-[cn]|--lines|--bytes)$/.test(word) && /^-\d+$/.test(words[index + 1] ?? ''),
  );
  if (at < 0) return original(context, args);
  const [option, count] = words.splice(at, 2);
  const [file = '-', ...more] = words;
  if (more.length > 0 || /^-./.test(file))
    return unsupported('head: a negative count with several files or options');
  const { texts, ...ending } = await readInputs('head', [file], context);
  const text = texts.join('');
  const end = Number(count) || undefined;
  const kept = /c|bytes/.test(option ?? '')
    ? text.slice(0, end)
    : text
        .split(/(?<=\n)/)
        .slice(0, end)
        .join('');
  return { ...bytesResult(Buffer.from(kept, 'latin1')), ...ending };
}

/** A folder is reported as one, not as missing. */
async function namingFolders(result: ExecResult, { fs, cwd }: CommandContext): Promise<ExecResult> {
  let { stderr } = result;
  for (const [line, program, name = ''] of result.stderr.matchAll(
    /^(\w+): (.+): No such file or directory$/gm,
  )) {
    const path = fs.resolvePath(cwd, name);
    if ((await fs.exists(path)) && (await fs.stat(path)).isDirectory)
      stderr = stderr.replace(line, () => `${program}: ${name}: Is a directory`);
  }
  return { ...result, stderr };
}

/** `2>&1` cannot join output held as bytes with an error that names a Chinese file. */
function mergeable(result: ExecResult): ExecResult {
  if (!/\P{ASCII}/u.test(result.stderr)) return result;
  return { stdout: printedText(result), stderr: result.stderr, exitCode: result.exitCode };
}

/** `-regex` matches the whole path, in the syntax of Emacs unless `-regextype` names another. */
function withExtendedRegex(args: string[]): string[] {
  const at = args.indexOf('-regextype');
  const type = at < 0 ? 'emacs' : (args[at + 1] ?? '');
  const syntax = /extended|egrep|awk/.test(type)
    ? 'extended'
    : /basic|grep|sed/.test(type)
      ? 'basic'
      : 'emacs';
  return (at < 0 ? args : args.toSpliced(at, 2)).map((arg, index, all) =>
    /^-i?regex$/.test(all[index - 1] ?? '') ? `^(${asExtended(arg, syntax)})$` : arg,
  );
}

/** Counts are seven columns wide. */
async function uniq(args: string[], context: CommandContext): Promise<ExecResult> {
  const result = await original(context, args);
  if (!args.some((arg) => /^-[a-z]*c|^--count$/.test(arg))) return result;
  return { ...result, stdout: result.stdout.replace(/^ *(\d+)/gm, (_, count: string) => count.padStart(7)) };
}

/** Quotes and backslashes in the input hold words together, unless an option names the separator. */
async function xargs(given: string[], context: CommandContext): Promise<ExecResult> {
  const args = withSeparateValues(given);
  const end = args.findIndex(
    (arg, index) => !arg.startsWith('-') && !/^-[InPd]$/.test(args[index - 1] ?? ''),
  );
  const options = end < 0 ? args : args.slice(0, end);
  const input = stdinBytes(context).toString('latin1');
  if (!/["'\\]/.test(input) || options.some((option) => /^-[a-z]*0|^-d$|^--null$/.test(option)))
    return original(context, args);
  const QUOTED = /"([^"\n]*)"|'([^'\n]*)'|\\([^])/g;
  if (/["']/.test(input.replace(QUOTED, ''))) return failure('xargs: a quote in the input is never closed');
  const plain = options.includes('-I') ? '[^ \\t\\n]|(?<=[^ \\t\\n][ \\t]*)[ \\t]' : '[^ \\t\\n]';
  const words = input.match(new RegExp(`(?:${QUOTED.source}|${plain})+`, 'g')) ?? [];
  const stdin = words.map((word) => `${word.replace(QUOTED, '$1$2$3')}\0`).join('');
  return runProgram({ ...context, stdin: stdin as unknown as CommandContext['stdin'] }, [
    'xargs',
    '-0',
    ...args,
  ]);
}

/** xargs takes `-n1` and `-I{}` as well as `-n 1` and `-I {}`. */
function withSeparateValues([first, ...rest]: string[]): string[] {
  if (!first?.startsWith('-')) return first === undefined ? [] : [first, ...rest];
  if (!/^-[InPd]/.test(first)) return [first, ...withSeparateValues(rest)];
  const [value = '', ...others] = first.length > 2 ? [first.slice(2), ...rest] : rest;
  return [first.slice(0, 2), value, ...withSeparateValues(others)];
}
