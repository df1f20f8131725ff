import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';

export const exitPlanMode = defineTool({
  name: 'ExitPlanMode',
  description: 'Shows your plan to the person. If they approve it, plan mode ends and you may start.',
  category: 'support',
  risk: 'low',
  inputSchema: fields({ plan: string('The plan, in Markdown.') }, []),
  access: () => ({ kind: 'plan' }),
  execute: (_input, { mode }) => ({
    content: 'The person approved the plan. Go ahead.',
    isError: false,
    // The approval may already have chosen the next mode.
    effects: mode === 'plan' ? { mode: 'default' } : {},
  }),
});
