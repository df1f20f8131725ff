import type { FromSchema } from 'json-schema-to-ts';
import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';

const inputSchema = fields(
  {
    query: { ...string('The words to search for.'), minLength: 2 },
    allowed_domains: {
      type: 'array',
      items: { type: 'string' },
      description: 'Only results from these domains.',
    },
    blocked_domains: {
      type: 'array',
      items: { type: 'string' },
      description: 'No results from these domains.',
    },
  },
  ['query'],
);

export type WebSearchInput = FromSchema<typeof inputSchema>;

export const webSearch = defineTool({
  name: 'WebSearch',
  description: 'Searches the web and returns titles and addresses. To see a page, fetch it.',
  category: 'web',
  risk: 'medium',
  inputSchema,
  access: () => ({ kind: 'named', asks: true }),
  execute: async (input, { web }) => (await import('./canned-web.ts')).searchPages(input, web),
});
