import * as z from 'zod/mini';
import { absolutePath } from '../log/files.ts';
import { defineTool } from './contract.ts';
import { field, looseBoolean, optional, wholeNumber } from './schema.ts';

const inputSchema = z.strictObject({
  pattern: field(z.string(), 'A regular expression, without look-around or back-references.'),
  path: optional(z.string(), 'The file or folder to search. By default, the working directory.'),
  glob: optional(z.string(), 'Only files that match, such as *.ts.'),
  type: optional(z.string(), 'Only files of one language, such as js or py.'),
  output_mode: optional(
    z.enum(['files_with_matches', 'content', 'count']),
    'By default, files_with_matches.',
  ),
  '-i': optional(looseBoolean(), 'Ignore case.'),
  '-n': optional(looseBoolean(), 'Number the lines. On by default.'),
  '-o': optional(looseBoolean(), 'Show only the part that matches.'),
  '-A': optional(wholeNumber(0), 'Lines to show after a match.'),
  '-B': optional(wholeNumber(0), 'Lines to show before a match.'),
  '-C': optional(wholeNumber(0), 'Lines to show on both sides.'),
  multiline: optional(looseBoolean(), 'Let a match span lines.'),
  head_limit: optional(wholeNumber(0), 'The most lines to return: 250 by default, 0 for all.'),
  offset: optional(wholeNumber(0), 'Lines to skip first.'),
});

export type GrepInput = z.infer<typeof inputSchema>;

export const grep = defineTool({
  name: 'Grep',
  description: 'Searches the contents of files for a regular expression. It skips what .gitignore lists.',
  category: 'search',
  risk: 'low',
  inputSchema,
  access: ({ path }, cwd) => ({ kind: 'read', path: absolutePath(path ?? '.', cwd) }),
  execute: async (input, context) => (await import('./grep-search.ts')).search(input, context),
});
