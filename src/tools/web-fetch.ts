import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';

export const webFetch = defineTool({
  name: 'WebFetch',
  description:
    'Fetches one web page and returns it as Markdown. It does not follow a redirect to another host.',
  category: 'web',
  risk: 'medium',
  inputSchema: fields(
    {
      url: {
        ...string('The full address, such as https://example.com/docs.'),
        pattern: '^[A-Za-z][A-Za-z0-9+.-]*:',
      },
      prompt: string('What you want to know from the page.'),
    },
    ['url', 'prompt'],
  ),
  access: ({ url }) => ({ kind: 'fetch', url }),
  execute: async ({ url }, { web }) => (await import('./canned-web.ts')).fetchPage(url, web),
});
