import { absolutePath } from '../log/files.ts';
import { failed } from '../log/outcome.ts';
import { defineTool } from './contract.ts';
import { fields, string } from './schema.ts';
import { notFound } from './text-file.ts';

const MAX_RESULTS = 100;

export const glob = defineTool({
  name: 'Glob',
  description: `Lists the files whose paths match a pattern, at most ${MAX_RESULTS}. It looks at names, not contents.`,
  category: 'search',
  risk: 'low',
  inputSchema: fields(
    {
      pattern: { ...string('For example src/**/*.ts.'), minLength: 1 },
      path: string('The folder to search. By default, the working directory.'),
    },
    ['pattern'],
  ),
  access: (input, cwd) => ({ kind: 'read', path: rootOf(input, cwd) }),

  async execute(input, context) {
    const { filesUnder, globMatcher, relativeTo } = await import('./search-scope.ts');
    const root = rootOf(input, context.cwd);
    const { volume } = context.disk;
    if (input.path && !volume.existsSync(root)) return notFound(root, context);
    if (input.path && !volume.statSync(root).isDirectory())
      return failed('failed', `${root} is a file. path must be a folder.`);

    const found = filesUnder(root, context).filter(globMatcher(input.pattern, root));
    const lines = found.slice(0, MAX_RESULTS).map((path) => relativeTo(context.cwd, path));
    if (found.length > MAX_RESULTS)
      lines.push(`[${found.length - MAX_RESULTS} more. Narrow the pattern or the path.]`);
    return { content: lines.join('\n') || 'No file matches.', isError: false };
  },
});

/** An absolute pattern names its own folder: everything before the first wildcard. */
function rootOf({ pattern, path }: { pattern: string; path?: string }, cwd: string): string {
  const fixedPart = pattern.split(/[*?[{]/)[0] ?? '';
  return absolutePath(
    pattern.startsWith('/') ? fixedPart.slice(0, fixedPart.lastIndexOf('/') + 1) : (path ?? '.'),
    cwd,
  );
}
