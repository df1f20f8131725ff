/** Shorthands for the fields of a JSON Schema. The description tells the model what a field is for. */

interface Field<Type extends string> {
  type: Type;
  description: string;
}

export const string = (description: string): Field<'string'> => ({ type: 'string', description });

export const boolean = (description: string): Field<'boolean'> => ({ type: 'boolean', description });

export const integer = (minimum: number, description: string): Field<'integer'> & { minimum: number } => ({
  type: 'integer',
  minimum,
  description,
});

type Fields<Properties, Required> = {
  type: 'object';
  properties: Properties;
  required: Required;
  additionalProperties: false;
};

/** An object with these fields and no others. */
export function fields<const Properties extends object, const Required extends readonly (keyof Properties)[]>(
  properties: Properties,
  required: Required,
): Fields<Properties, Required> {
  return { type: 'object', properties, required, additionalProperties: false };
}
