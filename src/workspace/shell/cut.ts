import type { CommandContext, ExecResult } from 'just-bash/browser';
import { Buffer } from 'node:buffer';
import { readOptions } from './options.ts';
import { readInputs } from './read-inputs.ts';
import { bytesResult, failure, unsupported } from './results.ts';

const CUT_OPTIONS = {
  delimiter: { type: 'string', short: 'd' },
  fields: { type: 'string', short: 'f' },
  characters: { type: 'string', short: 'c' },
  bytes: { type: 'string', short: 'b' },
  'only-delimited': { type: 'boolean', short: 's' },
  complement: { type: 'boolean' },
  'output-delimiter': { type: 'string' },
} as const;

/** As in GNU's, `-c` counts bytes. */
export async function cut(args: string[], context: CommandContext): Promise<ExecResult> {
  // parseArgs refuses a separate value that starts with a dash, as in `-d -` and `-c -3`.
  const joined = args.flatMap((arg, index) =>
    /^-[dfcb]$/.test(arg)
      ? arg + (args[index + 1] ?? '')
      : /^-[dfcb]$/.test(args[index - 1] ?? '')
        ? []
        : arg,
  );
  const parsed = readOptions(joined, CUT_OPTIONS);
  if (typeof parsed === 'string') return unsupported(`cut: ${parsed}`);
  const { values: has, positionals } = parsed;
  const list = has.fields ?? has.characters ?? has.bytes ?? '';
  const ranges = list.split(',').map((range) => {
    const [from, to = from] = range.split('-');
    return { from: Number(from || 1), to: Number(to || Infinity) };
  });
  if (!/^[\d,-]*\d-?$/.test(list) || !ranges.every(({ from, to }) => from > 0 && from <= to))
    return failure('cut: give a list of bytes, characters or fields, counted from 1');
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const delimiter = has.fields ? asBytes(has.delimiter ?? '\t') : '';
  if (delimiter.length > 1) return failure('cut: the delimiter must be a single character');
  if (!has.fields && has['output-delimiter']) return unsupported('cut: --output-delimiter without -f');
  const isKept = (_: string, index: number): boolean =>
    ranges.some(({ from, to }) => index + 1 >= from && index < to) !== Boolean(has.complement);
  const between = has['output-delimiter'] === undefined ? delimiter : asBytes(has['output-delimiter']);

  const { texts, ...ending } = await readInputs('cut', positionals, context);
  let output = '';
  for (const line of texts.flatMap((text) => (text ? text.replace(/\n$/, '').split('\n') : []))) {
    if (line.includes(delimiter)) output += `${line.split(delimiter).filter(isKept).join(between)}\n`;
    else if (!has['only-delimited']) output += `${line}\n`;
  }
  return { ...bytesResult(Buffer.from(output, 'latin1')), ...ending };
}
