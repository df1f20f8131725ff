import type { FromSchema } from 'json-schema-to-ts';
import { absolutePath } from '../log/files.ts';
import { defineTool } from './contract.ts';
import { fields, boolean, string, integer } from './schema.ts';

const inputSchema = fields(
  {
    pattern: string('A regular expression, without look-around or back-references.'),
    path: string('The file or folder to search. By default, the working directory.'),
    glob: string('Only files that match, such as *.ts.'),
    type: string('Only files of one language, such as js or py.'),
    output_mode: {
      ...string('By default, files_with_matches.'),
      enum: ['files_with_matches', 'content', 'count'],
    },
    '-i': boolean('Ignore case.'),
    '-n': boolean('Number the lines. On by default.'),
    '-o': boolean('Show only the part that matches.'),
    '-A': integer(0, 'Lines to show after a match.'),
    '-B': integer(0, 'Lines to show before a match.'),
    '-C': integer(0, 'Lines to show on both sides.'),
    multiline: boolean('Let a match span lines.'),
    head_limit: integer(0, 'The most lines to return: 250 by default, 0 for all.'),
    offset: integer(0, 'Lines to skip first.'),
  },
  ['pattern'],
);

export type GrepInput = FromSchema<typeof inputSchema>;

export const grep = defineTool({
  name: 'Grep',
  description: 'Searches the contents of files for a regular expression. It skips what .gitignore lists.',
  category: 'search',
  risk: 'low',
  inputSchema,
  access: ({ path }, cwd) => ({ kind: 'read', path: absolutePath(path ?? '.', cwd) }),
  execute: async (input, context) => (await import('./grep-search.ts')).search(input, context),
});
