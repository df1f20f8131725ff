import { absolutePath } from '../log/files.ts';
import { failed } from '../log/outcome.ts';
import { estimateTokens } from '../log/tokens.ts';
import { defineTool } from './contract.ts';
import { fields, string, integer } from './schema.ts';
import { count, linesOf, loadText, notFound } from './text-file.ts';

const TOKEN_BUDGET = 25_000;
const MAX_WHOLE_FILE_BYTES = 256 * 1024;

export const read = defineTool({
  name: 'Read',
  description:
    'Returns the text of one file, each line after its number and a tab. For a long file, ask for a range.',
  category: 'file',
  risk: 'low',
  inputSchema: fields(
    {
      file_path: string('Absolute path of the file.'),
      offset: integer(0, 'Number of the first line to return.'),
      limit: integer(1, 'How many lines to return.'),
    },
    ['file_path'],
  ),
  access: ({ file_path }, cwd) => ({ kind: 'read', path: absolutePath(file_path, cwd) }),

  execute({ file_path, offset, limit }, context) {
    const path = absolutePath(file_path, context.cwd);
    const text = loadText(context, path) ?? notFound(path, context);
    if (typeof text !== 'string') return text;

    const isRange = offset !== undefined || limit !== undefined;
    if (!isRange && Number(context.disk.volume.statSync(path).size) > MAX_WHOLE_FILE_BYTES) {
      return failed(
        'too_large',
        `${path} is over 256 KB. Read a range with offset and limit, or search it.`,
        { path },
      );
    }
    const lines = linesOf(text);
    const first = Math.max(offset ?? 1, 1);
    const effects = { read: [path] };
    if (text === '' || first > lines.length) {
      const content =
        text === ''
          ? 'The file is empty.'
          : `The file ends before line ${first}: it has ${count(lines.length, 'line')}.`;
      return { content, isError: false, details: { path, shown: [path] }, effects };
    }

    const wanted = lines
      .slice(first - 1, limit && first - 1 + limit)
      .map((line, index) => `${first + index}\t${line}`);
    const page = withinBudget(wanted);
    const last = first + page.length - 1;
    const details = { path, shown: [path], lines: [first, last] as [number, number] };
    if (page.length === wanted.length) return { content: page.join('\n'), isError: false, details, effects };
    if (isRange || page.length === 0) {
      return failed(
        'too_large',
        `That is more than ${TOKEN_BUDGET} tokens. Ask for fewer lines, or search the file.`,
        { path },
      );
    }
    // A partial view does not count as having read the file.
    const notice = `[PARTIAL view: lines 1 to ${last} of ${lines.length}. Use offset and limit for the rest.]`;
    return { content: `${page.join('\n')}\n\n${notice}`, isError: false, details };
  },
});

function withinBudget(lines: string[]): string[] {
  let tokens = 0;
  const tooMany = lines.findIndex((line) => (tokens += estimateTokens(line)) > TOKEN_BUDGET);
  return tooMany < 0 ? lines : lines.slice(0, tooMany);
}
