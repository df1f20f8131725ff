import { failed } from '../log/outcome.ts';
import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';

export const skill = defineTool({
  name: 'Skill',
  description:
    'Loads the instructions of one of the listed skills. Use it when a task fits the description of a skill.',
  category: 'orchestration',
  risk: 'low',
  inputSchema: fields({ skill: string('The name of the skill.'), args: string('Anything to pass to it.') }, [
    'skill',
  ]),
  access: (input) => ({ kind: 'named', asks: true, specifier: input.skill }),

  async execute({ skill: name, args = '' }, { disk }) {
    const { expandSkill, skillsIn } = await import('./definitions.ts');
    const definition = skillsIn(disk.files).find((each) => each.name === name);
    if (!definition) return failed('not_found', `There is no skill "${name}".`);
    if (definition.problem) return failed('failed', definition.problem);
    if (definition.userOnly)
      return failed('denied', `Only the person can start "${name}", by typing /${name}.`);
    return {
      content: expandSkill(definition, args),
      isError: false,
      effects: { turnRules: definition.allowedTools },
    };
  },
});
