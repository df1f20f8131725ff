import * as z from 'zod/mini';
import { defineTool } from './contract.ts';
import { field } from './schema.ts';

const option = z.object({ label: z.string(), description: z.string() });

const question = z.object({
  question: z.string(),
  header: field(z.string().check(z.maxLength(12)), 'A short label for the question.'),
  options: z.array(option).check(z.minLength(2), z.maxLength(4)),
  multiSelect: field(z.boolean(), 'Whether several options may be chosen.'),
});

export type Question = z.infer<typeof question>;

export const askUserQuestion = defineTool({
  name: 'AskUserQuestion',
  description: 'Asks the person to choose between options, and waits for the answer.',
  category: 'orchestration',
  risk: 'low',
  inputSchema: z.strictObject({ questions: z.array(question).check(z.minLength(1), z.maxLength(4)) }),
  access: () => ({ kind: 'question' }),

  execute({ questions }, { answers = {} }) {
    const given = new Map(Object.entries(answers));
    const lines = questions.map(({ question }) => `${question}\nAnswer: ${given.get(question) ?? '(none)'}`);
    return { content: lines.join('\n\n'), isError: false };
  },
});
