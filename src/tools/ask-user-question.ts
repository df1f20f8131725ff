import type { FromSchema } from 'json-schema-to-ts';
import { defineTool } from './contract.ts';
import { boolean, fields, string } from './schema.ts';

const option = fields({ label: { type: 'string' }, description: { type: 'string' } }, [
  'label',
  'description',
]);

const question = fields(
  {
    question: { type: 'string' },
    header: { ...string('A short label for the question.'), maxLength: 12 },
    options: { type: 'array', items: option, minItems: 2, maxItems: 4 },
    multiSelect: boolean('Whether several options may be chosen.'),
  },
  ['question', 'header', 'options', 'multiSelect'],
);

export type Question = FromSchema<typeof question>;

export const askUserQuestion = defineTool({
  name: 'AskUserQuestion',
  description: 'Asks the person to choose between options, and waits for the answer.',
  category: 'orchestration',
  risk: 'low',
  inputSchema: fields({ questions: { type: 'array', items: question, minItems: 1, maxItems: 4 } }, [
    'questions',
  ]),
  access: () => ({ kind: 'question' }),

  execute({ questions }, { answers = {} }) {
    const given = new Map(Object.entries(answers));
    const lines = questions.map(({ question }) => `${question}\nAnswer: ${given.get(question) ?? '(none)'}`);
    return { content: lines.join('\n\n'), isError: false };
  },
});
