import { defineTool } from './contract.ts';
import { fields } from './schema.ts';

export const enterPlanMode = defineTool({
  name: 'EnterPlanMode',
  description:
    'Switches to plan mode, in which you study the project and change nothing until a plan is approved.',
  category: 'support',
  risk: 'low',
  inputSchema: fields({}, []),
  execute: () => ({ content: 'Plan mode is on.', isError: false, effects: { mode: 'plan' } }),
});
