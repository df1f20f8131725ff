import { describeError } from './errors.ts';

const MAX_ITEMS = 100;
const LINE_WIDTH = 76;

/** A value in the notation of Node's `util.inspect`. */
export function inspect(value: unknown, options?: { depth?: number | null } | null): string {
  return show(value, options?.depth === undefined ? 2 : (options.depth ?? Infinity), []);
}

/** The arguments of `console.log`, as one text. */
export function format(...args: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === 'string' ? value : inspect(value));
  if (typeof args[0] !== 'string' || args.length === 1) return args.map(plain).join(' ');
  const fillers: Record<string, (value: unknown) => unknown> = {
    s: plain,
    d: Number,
    i: (value) => parseInt(String(value)),
    f: (value) => parseFloat(String(value)),
    j: (value) => JSON.stringify(value),
    o: (value) => inspect(value, { depth: 4 }),
    O: (value) => inspect(value),
    c: () => '',
  };
  const start = (args.shift() as string).replace(/%([sdifjoOc%])/g, (whole, letter) => {
    if (letter === '%') return letter;
    return args.length > 0 ? String(fillers[letter]?.(args.shift())) : whole;
  });
  return [start, ...args.map(plain)].join(' ');
}

export const indented = (text: string, indent: string): string => text.replace(/^(?=.)/gm, indent);

function quote(text: string): string {
  const mark = ["'", '"', '`'].find((each) => !text.includes(each)) ?? "'";
  return mark + JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll(mark, `\\${mark}`) + mark;
}

function show(value: unknown, depth: number, parents: object[]): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') {
    if (/^class\b/.test(String(value))) return `[class ${value.name}]`;
    return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
  }
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  if (parents.includes(value)) return '[Circular]';
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? 'Invalid Date' : value.toISOString();
  if (value instanceof RegExp) return String(value);
  if (value instanceof Error) return describeError(value);
  return showObject(value, depth, [...parents, value]);
}

function showObject(value: object, depth: number, parents: object[]): string {
  const kind: string = Object.getPrototypeOf(value)?.constructor?.name ?? '[Object: null prototype]';
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
  const items =
    isList || value instanceof Map || value instanceof Set ? [...(value as Iterable<unknown>)] : undefined;
  const keys = isList ? [] : Object.keys(value);
  if (depth < 0 && (items ?? keys).length > 0) return `[${kind}]`;

  const inner = (item: unknown): string => show(item, depth - 1, parents);
  const parts = (items ?? [])
    .slice(0, MAX_ITEMS)
    .map((item) => (value instanceof Map ? (item as unknown[]).map(inner).join(' => ') : inner(item)));
  if (items && items.length > MAX_ITEMS) parts.push(`... ${items.length - MAX_ITEMS} more items`);
  for (const key of keys) {
    const { get, value: held } = Object.getOwnPropertyDescriptor(value, key) ?? {};
    parts.push(`${/^[A-Za-z_]\w*$/.test(key) ? key : quote(key)}: ${get ? '[Getter]' : inner(held)}`);
  }

  const label = kind === 'Object' || kind === 'Array' ? '' : `${kind}${items ? `(${items.length})` : ''} `;
  const [open, close] = isList ? '[]' : '{}';
  if (parts.length === 0) return `${label}${open}${close}`;
  const line = `${label}${open} ${parts.join(', ')} ${close}`;
  if (line.length <= LINE_WIDTH && !line.includes('\n')) return line;
  return `${label}${open}\n${indented(parts.join(',\n'), '  ')}\n${close}`;
}
