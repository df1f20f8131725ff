import type { CustomTool } from '../log/setup.ts';
import type { Tool } from './contract.ts';

/** A tool that the learner wrote. Nothing is known of what its code does, so it always asks. */
export function customTool(spec: CustomTool): Tool {
  return {
    name: spec.name,
    description: spec.description ?? '',
    inputSchema: spec.input_schema,
    category: 'custom',
    risk: 'medium',
    access: () => ({ kind: 'named', asks: true }),
    execute: async (input, { disk, cwd }) =>
      (await import('../workspace/node/run-tool.ts')).runToolCode(spec, input, disk, cwd),
  };
}
