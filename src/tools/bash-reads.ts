import { absolutePath, textAt } from '../log/files.ts';
import type { Outline } from '../workspace/shell/contract.ts';
import type { ToolContext } from './contract.ts';
import { linesOf } from './text-file.ts';

const VIEWERS = ['cat', 'nl', 'head', 'tail', 'grep', 'egrep', 'fgrep', 'rg'];

/** A plain look at one file counts as reading it, so that Edit and Write may follow. */
export function fileRead(outline: Outline | undefined, context: ToolContext): string[] {
  const [words = []] = outline?.isPlain ? outline.commands : [];
  const [program = '', flag, script = ''] = words;
  const isViewer =
    VIEWERS.includes(program) || (program === 'sed' && flag === '-n' && /^\d+(,(\d+|\$))?p$/.test(script));
  const files = isViewer ? filesNamed(words, context) : [];
  return files.length === 1 ? files : [];
}

/** The files that the command line names and of which a line stands in the result. */
export function filesShown(outline: Outline | undefined, content: string, context: ToolContext): string[] {
  // grep -n, cat -n and the like put a name or a number before the line.
  const prefix = /^(?:[^\s:]+:)?\s*(?:\d+[:\t-])?/;
  const printed = new Set(linesOf(content).flatMap((line) => [line.trim(), line.replace(prefix, '').trim()]));
  printed.delete('');
  return (outline?.commands ?? [])
    .flatMap((words) => filesNamed(words, context))
    .filter((path) =>
      linesOf(textAt(context.disk.files, path) ?? '').some((line) => printed.has(line.trim())),
    );
}

function filesNamed(words: string[], { cwd, disk }: ToolContext): string[] {
  return words
    .slice(1)
    .map((word) => absolutePath(word, cwd))
    .filter((path) => textAt(disk.files, path) !== undefined);
}
