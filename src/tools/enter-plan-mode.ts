import * as z from 'zod/mini';
import { defineTool } from './contract.ts';

export const enterPlanMode = defineTool({
  name: 'EnterPlanMode',
  description:
    'Switches to plan mode, in which you study the project and change nothing until a plan is approved.',
  category: 'support',
  risk: 'low',
  inputSchema: z.strictObject({}),
  execute: () => ({ content: 'Plan mode is on.', isError: false, effects: { mode: 'plan' } }),
});
