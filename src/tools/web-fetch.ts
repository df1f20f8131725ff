import * as z from 'zod/mini';
import { defineTool } from './contract.ts';
import { field } from './schema.ts';

export const webFetch = defineTool({
  name: 'WebFetch',
  description:
    'Fetches one web page and returns it as Markdown. It does not follow a redirect to another host.',
  category: 'web',
  risk: 'medium',
  inputSchema: z.strictObject({
    url: field(
      z.string().check(z.refine((url) => URL.canParse(url), 'must be a full URL')),
      'The full address, such as https://example.com/docs.',
    ),
    prompt: field(z.string(), 'What you want to know from the page.'),
  }),
  access: ({ url }) => ({ kind: 'fetch', url }),
  execute: async ({ url }, { web }) => (await import('./canned-web.ts')).fetchPage(url, web),
});
