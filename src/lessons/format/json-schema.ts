import * as z from 'zod';
import { DESCRIPTIONS } from './descriptions.ts';
import { lessonSchema } from './schema.ts';

export const SCHEMA_FILE = 'lesson.schema.json';

type Descriptions = Record<string, string>;

/** lesson.yaml as a JSON Schema, for editors. Draft 7 is the one that they all read. */
export function lessonJsonSchema(): string {
  const schema = z.toJSONSchema(lessonSchema, {
    io: 'input',
    target: 'draft-7',
    reused: 'ref',
    override({ jsonSchema: { properties } }) {
      if (!properties) return;
      const descriptions = descriptionsFor(Object.keys(properties));
      for (const [key, value] of Object.entries(properties))
        properties[key] = { description: descriptions[key], allOf: [value as z.core.JSONSchema.JSONSchema] };
    },
  });
  return `${JSON.stringify({ title: 'Loopscope lesson', ...schema })}\n`;
}

/** Of the described mappings, the one that shares most keys with this one and has fewest others. */
function descriptionsFor(keys: string[]): Descriptions {
  const fit = (group: Descriptions): number =>
    keys.filter((key) => key in group).length - Object.keys(group).length / 1000;
  return Object.values<Descriptions>(DESCRIPTIONS).reduce((best, group) =>
    fit(group) > fit(best) ? group : best,
  );
}
