import * as z from 'zod/mini';

type Loose<Value> = z.ZodMiniType<Value, unknown>;

/** Models sometimes write `"2"` for `2`, and the real harness takes it. */
export function looseNumber(schema: z.ZodMiniNumber<number> = z.number()): Loose<number> {
  const parse = (value: unknown): unknown =>
    typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  return z.pipe(z.transform(parse), schema as Loose<number>);
}

export function looseBoolean(): Loose<boolean> {
  const parse = (value: unknown): unknown =>
    value === 'true' || value === 'false' ? value === 'true' : value;
  return z.pipe(z.transform(parse), z.boolean() as Loose<boolean>);
}

export function wholeNumber(minimum: number): Loose<number> {
  return looseNumber(z.number().check(z.multipleOf(1), z.gte(minimum)));
}

/** A field with the sentence that tells the model what it is for. */
export function field<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

export function optional<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return field(z.optional(schema), description);
}
