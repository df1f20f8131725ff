import { failed } from '../log/outcome.ts';
import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';

const DEFAULT_AGENT = 'general-purpose';

export const agent = defineTool({
  name: 'Agent',
  description:
    'Hands a task to a sub-agent with its own context and tools. You get back only its final report.',
  category: 'orchestration',
  risk: 'medium',
  inputSchema: fields(
    {
      description: string('The task in a few words, for the person.'),
      prompt: {
        ...string('The whole task. The sub-agent sees nothing else of this conversation.'),
        pattern: '\\S',
      },
      subagent_type: string(`Which sub-agent. By default, ${DEFAULT_AGENT}.`),
    },
    ['description', 'prompt'],
  ),
  access: ({ subagent_type = DEFAULT_AGENT }) => ({ kind: 'named', asks: false, specifier: subagent_type }),

  async execute({ prompt, subagent_type = DEFAULT_AGENT }, { disk }) {
    const known = (await import('./definitions.ts')).agentsIn(disk.files);
    const definition = known.find(({ name }) => name === subagent_type);
    if (!definition) {
      return failed(
        'not_found',
        `There is no sub-agent "${subagent_type}". There are: ${known.map(({ name }) => name).join(', ')}.`,
      );
    }
    const { name, body, tools, disallowedTools, mode, maxLaps, readsClaudeMd, problem } = definition;
    if (problem) return failed('failed', problem);
    return {
      content: '',
      isError: false,
      delegate: { name, system: body, prompt, tools, disallowedTools, mode, maxLaps, readsClaudeMd },
    };
  },
});
