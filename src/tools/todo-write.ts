import * as z from 'zod/mini';
import { defineTool } from './contract.ts';
import { field } from './schema.ts';

export const todoWrite = defineTool({
  name: 'TodoWrite',
  description:
    'Replaces the checklist that the person sees. Use it to keep track of work with several steps.',
  category: 'orchestration',
  risk: 'low',
  inputSchema: z.strictObject({
    todos: z.array(
      z.object({
        content: field(z.string(), 'The step, such as "Run the tests".'),
        activeForm: field(z.string(), 'The step while under way, such as "Running the tests".'),
        status: z.enum(['pending', 'in_progress', 'completed']),
      }),
    ),
  }),

  execute({ todos }) {
    const done = todos.filter(({ status }) => status === 'completed').length;
    return {
      content: `Checklist saved: ${done} of ${todos.length} done.`,
      isError: false,
      effects: { todos },
    };
  },
});
