import type { CommandContext, ExecResult } from 'just-bash/browser';
import { readOptions } from './options.ts';
import { readInputs } from './read-inputs.ts';
import { unsupported } from './results.ts';

const OD_OPTIONS = {
  'address-radix': { type: 'string', short: 'A' },
  format: { type: 'string', short: 't', multiple: true },
  characters: { type: 'boolean', short: 'c' },
  octal: { type: 'boolean', short: 'b' },
  'output-duplicates': { type: 'boolean', short: 'v' },
} as const;

const octal = (byte: number): string => byte.toString(8).padStart(3, '0');
const ESCAPES: Record<number, string> = {
  0: '0',
  7: 'a',
  8: 'b',
  9: 't',
  10: 'n',
  11: 'v',
  12: 'f',
  13: 'r',
};
const OD_FORMATS = new Map<string, (byte: number) => string>([
  ['x1', (byte) => byte.toString(16).padStart(2, '0')],
  ['o1', octal],
  ['u1', (byte) => String(byte).padStart(3)],
  [
    'c',
    (byte) =>
      (byte in ESCAPES
        ? `\\${ESCAPES[byte]}`
        : byte >= 32 && byte < 127
          ? String.fromCharCode(byte)
          : octal(byte)
      ).padStart(3),
  ],
]);
const OD_ADDRESSES = new Map<string, (offset: number) => string>([
  ['o', (offset) => offset.toString(8).padStart(7, '0')],
  ['d', (offset) => String(offset).padStart(7, '0')],
  ['x', (offset) => offset.toString(16).padStart(6, '0')],
  ['n', () => ''],
]);

export async function od(args: string[], context: CommandContext): Promise<ExecResult> {
  const parsed = readOptions(args, OD_OPTIONS);
  if (typeof parsed === 'string') return unsupported(`od: ${parsed}`);
  const { values: has, positionals } = parsed;
  const formats = [...(has.format ?? []), ...(has.characters ? ['c'] : []), ...(has.octal ? ['o1'] : [])];
  const format = formats.length === 1 ? OD_FORMATS.get(formats[0] as string) : undefined;
  const address = OD_ADDRESSES.get(has['address-radix'] ?? 'o');
  if (!format || !address) return unsupported('od: any format but one of -c, -b, -tx1 and -tu1');

  const { texts, ...ending } = await readInputs('od', positionals, context);
  const text = texts.join('');
  const lines: string[] = [];
  for (let at = 0; at < text.length; at += 16) {
    const row = text.slice(at, at + 16);
    if (has['output-duplicates'] || at === 0 || row !== text.slice(at - 16, at))
      lines.push([address(at), ...Array.from(row, (byte) => format(byte.charCodeAt(0)))].join(' '));
    else if (lines.at(-1) !== '*') lines.push('*');
  }
  if (address(text.length)) lines.push(address(text.length));
  return { stdout: lines.map((line) => `${line}\n`).join(''), ...ending };
}
