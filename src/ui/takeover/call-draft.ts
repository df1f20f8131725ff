import { fieldsOf, type ApiTool } from '../../log/messages.ts';

export interface Field {
  name: string;
  description: string;
  isRequired: boolean;
  kind: 'string' | 'number' | 'boolean' | 'json';
  options?: string[];
}

/** A call as it is being typed: each field as text. */
export interface CallDraft {
  name: string;
  values: Record<string, string>;
}

export function fieldsOfTool(tool: ApiTool | undefined): Field[] {
  const { properties, required } = fieldsOf(tool?.input_schema);
  return Object.entries(fieldsOf(properties)).map(([name, schema]) => {
    const { type, description = '', enum: options } = fieldsOf(schema);
    const kind =
      type === 'integer'
        ? 'number'
        : type === 'string' || type === 'number' || type === 'boolean'
          ? type
          : 'json';
    return {
      name,
      kind,
      description: String(description),
      isRequired: Array.isArray(required) && required.includes(name),
      options:
        kind === 'boolean' ? ['true', 'false'] : Array.isArray(options) ? options.map(String) : undefined,
    };
  });
}

/** Text that is not of its field's type is sent as typed, for the schema gate to turn back. */
export function inputOf({ values }: CallDraft, fields: Field[]): Record<string, unknown> {
  const given = fields.filter(
    ({ name, isRequired, kind }) => values[name] || (isRequired && kind === 'string'),
  );
  return Object.fromEntries(
    given.map(({ name, kind }) => [
      name,
      kind === 'string' ? (values[name] ?? '') : parsedOrText(values[name] ?? ''),
    ]),
  );
}

function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
