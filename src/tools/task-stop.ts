import { failed } from '../log/outcome.ts';
import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';

export const taskStop = defineTool({
  name: 'TaskStop',
  description: 'Stops a command that is running in the background.',
  category: 'support',
  risk: 'low',
  inputSchema: fields({ task_id: string('The id that Bash returned.') }, ['task_id']),

  execute({ task_id }, { tasks }) {
    const task = tasks.find(({ id }) => id === task_id);
    if (!task) return failed('not_found', `There is no task with the id ${task_id}.`);
    if (task.status !== 'running')
      return failed('failed', `${task_id} is not running: it has ${task.status}.`);
    return {
      content: `Stopped ${task_id}. Its output stays in ${task.outputFile}.`,
      isError: false,
      effects: { task: { ...task, status: 'stopped', frames: [] } },
    };
  },
});
