import type { OutputUnit } from '@cfworker/json-schema';
import { fieldsOf, type ApiTool } from '../log/messages.ts';
import type { Tool } from './contract.ts';

export type Checked = { input: unknown } | { problems: string[] };

/** These only say that something inside failed, which is then named on its own. */
const ECHOES = ['properties', 'items', 'false'];

/** The input as the tool will get it, or what is wrong with it, in words that a model can act on. */
export async function checkInput(
  { inputSchema }: Pick<Tool, 'inputSchema'>,
  given: unknown,
): Promise<Checked> {
  const { Validator } = await import('@cfworker/json-schema');
  const input = loosened(given ?? null, inputSchema);
  try {
    const { valid, errors } = new Validator(structuredClone(inputSchema), '2020-12', false).validate(input);
    return valid
      ? { input }
      : { problems: errors.filter(({ keyword }) => !ECHOES.includes(keyword)).map(describe) };
  } catch (error) {
    return { problems: [`the tool's own schema cannot be used (${String(error)})`] };
  }
}

/** Models sometimes write `"2"` for `2` and `"true"` for `true`, and the real harness takes it. */
function loosened(input: unknown, { properties }: ApiTool['input_schema']): unknown {
  const loosen = ([name, value]: [string, unknown]): [string, unknown] => {
    const { type } = fieldsOf(fieldsOf(properties)[name]);
    if (type === 'boolean' && (value === 'true' || value === 'false')) return [name, value === 'true'];
    const isNumeral = typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value);
    return [name, isNumeral && (type === 'number' || type === 'integer') ? Number(value) : value];
  };
  const entries = Object.entries(fieldsOf(input)).filter(([, value]) => value !== undefined);
  const isObject = typeof input === 'object' && input !== null && !Array.isArray(input);
  return isObject ? Object.fromEntries(entries.map(loosen)) : input;
}

function describe({ keyword, instanceLocation, error }: OutputUnit): string {
  const path = decodeURI(instanceLocation).split('/').slice(1);
  const place = path.length > 0 ? `\`${path.join('.')}\`` : 'the input';
  const quoted = error.slice(error.indexOf('"') + 1, error.lastIndexOf('"'));
  if (keyword === 'required') return `\`${[...path, quoted].join('.')}\` is missing`;
  if (keyword === 'additionalProperties') return `${place} has no field named ${quoted}`;
  if (keyword === 'pattern') return `${place} does not match the pattern in the schema`;
  if (keyword === 'type') return `${place} must be of type ${quoted.split('Expected "')[1]}`;
  return `${place}: ${error.replace(/^Instance /, '').replace(/\.$/, '')}`;
}
