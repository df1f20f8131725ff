import * as z from 'zod/mini';
import { defineTool } from './contract.ts';
import { field, optional } from './schema.ts';

const inputSchema = z.strictObject({
  query: field(z.string().check(z.minLength(2)), 'The words to search for.'),
  allowed_domains: optional(z.array(z.string()), 'Only results from these domains.'),
  blocked_domains: optional(z.array(z.string()), 'No results from these domains.'),
});

export type WebSearchInput = z.infer<typeof inputSchema>;

export const webSearch = defineTool({
  name: 'WebSearch',
  description: 'Searches the web and returns titles and addresses. To see a page, fetch it.',
  category: 'web',
  risk: 'medium',
  inputSchema,
  access: () => ({ kind: 'named', asks: true }),
  execute: async (input, { web }) => (await import('./canned-web.ts')).searchPages(input, web),
});
