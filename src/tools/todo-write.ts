import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';

export const todoWrite = defineTool({
  name: 'TodoWrite',
  description:
    'Replaces the checklist that the person sees. Use it to keep track of work with several steps.',
  category: 'orchestration',
  risk: 'low',
  inputSchema: fields(
    {
      todos: {
        type: 'array',
        items: fields(
          {
            content: string('The step, such as "Run the tests".'),
            activeForm: string('The step while under way, such as "Running the tests".'),
            status: { type: 'string', enum: ['pending', 'in_progress', 'completed'] },
          },
          ['content', 'activeForm', 'status'],
        ),
      },
    },
    ['todos'],
  ),

  execute({ todos }) {
    const done = todos.filter(({ status }) => status === 'completed').length;
    return {
      content: `Checklist saved: ${done} of ${todos.length} done.`,
      isError: false,
      effects: { todos },
    };
  },
});
