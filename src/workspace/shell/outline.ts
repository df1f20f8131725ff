import { HOME } from '../../log/files.ts';
import type { Outline } from './contract.ts';
import type { Script, Word } from './syntax.ts';

export function outlineOf({ statements }: Script): Outline {
  const commands = statements.flatMap(({ pipelines }) => pipelines.flatMap((pipeline) => pipeline.commands));
  const [first] = commands;
  return {
    commands: commands.map((command) =>
      command.type === 'SimpleCommand' && command.name ? [command.name, ...command.args].map(textOf) : [],
    ),
    isPlain: commands.length === 1 && first?.type === 'SimpleCommand' && first.redirections.length === 0,
  };
}

function textOf({ parts }: Pick<Word, 'parts'>): string {
  const pieces = parts.map((part) => {
    if (part.type === 'DoubleQuoted') return textOf(part);
    if (part.type === 'TildeExpansion') return HOME;
    if (part.type === 'Glob') return part.pattern;
    return 'value' in part ? part.value : '$?';
  });
  return pieces.join('');
}
