import type { Bash } from 'just-bash/browser';

// just-bash's browser entry does not export the types of its syntax tree.
export type Plugin = Parameters<Bash['registerTransformPlugin']>[0];
export type Script = Parameters<Plugin['transform']>[0]['ast'];
export type Statement = Script['statements'][number];
export type Pipeline = Statement['pipelines'][number];
export type SimpleCommand = Extract<Pipeline['commands'][number], { type: 'SimpleCommand' }>;
export type Redirection = SimpleCommand['redirections'][number];
export type Word = SimpleCommand['args'][number];

export function literalWord(value: string): Word {
  return { type: 'Word', parts: [{ type: 'Literal', value }] };
}
