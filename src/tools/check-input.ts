import * as z from 'zod/mini';
import type { ApiTool } from '../log/messages.ts';
import type { Tool } from './contract.ts';

export type Checked = { input: unknown } | { problems: string[] };

/** The input as the tool will get it, or what is wrong with it, in words that a model can act on. */
export async function checkInput({ inputSchema }: Tool, input: unknown): Promise<Checked> {
  if (!(inputSchema instanceof z.ZodMiniType)) return checkAgainstJsonSchema(inputSchema, input);
  const parsed = inputSchema.safeParse(input, { reportInput: true });
  return parsed.success ? { input: parsed.data } : { problems: parsed.error.issues.map(describeIssue) };
}

async function checkAgainstJsonSchema(schema: ApiTool['input_schema'], input: unknown): Promise<Checked> {
  const { Validator } = await import('@cfworker/json-schema');
  try {
    const { valid, errors } = new Validator(structuredClone(schema), '2020-12').validate(input);
    return valid
      ? { input }
      : { problems: errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`) };
  } catch (error) {
    return { problems: [`the tool's own schema cannot be used (${String(error)})`] };
  }
}

export function describeIssue(issue: z.core.$ZodIssue): string {
  const place = issue.path.length > 0 ? `\`${issue.path.join('.')}\`` : 'the input';
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? `${place} is missing` : `${place} must be of type ${issue.expected}`;
    case 'unrecognized_keys':
      return `${place} has no field named ${issue.keys.join(', ')}`;
    case 'invalid_value':
      return `${place} must be one of ${issue.values.join(', ')}`;
    case 'too_small':
      return `${place} is below its minimum${issue.origin === 'number' ? '' : ' length'} of ${issue.minimum}`;
    case 'too_big':
      return `${place} is above its maximum${issue.origin === 'number' ? '' : ' length'} of ${issue.maximum}`;
    case 'not_multiple_of':
      return `${place} must be a whole number`;
    default:
      return `${place}: ${issue.message}`;
  }
}
