import { dirname } from 'pathe';
import { RE2JS } from 're2js';
import { absolutePath, textAt } from '../log/files.ts';
import { failed, type Outcome } from '../log/outcome.ts';
import type { ToolContext } from './contract.ts';
import type { GrepInput } from './grep.ts';
import { ENDINGS_BY_TYPE } from './grep-types.ts';
import { filesUnder, gitignoreMatcher, globMatcher, relativeTo } from './search-scope.ts';
import { count, linesOf, notFound } from './text-file.ts';

const DEFAULT_HEAD_LIMIT = 250;
const MAX_LINE_LENGTH = 500;

interface FileHits {
  path: string;
  lines: string[];
  /** By line index, the pieces that matched. */
  hits: Map<number, string[]>;
}

/** RE2 has ripgrep's syntax and, like it, takes linear time whatever the pattern. */
export function search(input: GrepInput, context: ToolContext): Outcome {
  const asked = absolutePath(input.path ?? '.', context.cwd);
  const { volume, files } = context.disk;
  if (!volume.existsSync(asked)) return notFound(asked, context);
  if (input.type && !ENDINGS_BY_TYPE.has(input.type)) {
    return failed(
      'invalid_input',
      `Unknown type "${input.type}". Known: ${[...ENDINGS_BY_TYPE.keys()].join(', ')}.`,
    );
  }
  if (!input.multiline && /\n|(?<!\\)\\n/.test(input.pattern.replace(/\[\^[^\]]*\]/g, '')))
    return failed('bad_pattern', 'The pattern contains a line break. Set multiline to match across lines.');
  let regex: RE2JS;
  try {
    const flags =
      (input['-i'] ? RE2JS.CASE_INSENSITIVE : 0) | (input.multiline ? RE2JS.MULTILINE | RE2JS.DOTALL : 0);
    regex = RE2JS.compile(withUnicodeWords(input.pattern), flags);
  } catch (error) {
    return failed(
      'bad_pattern',
      `The pattern cannot be used: ${error instanceof Error ? error.message : error}`,
    );
  }

  const root = String(volume.realpathSync(asked));
  const isOneFile = volume.statSync(root).isFile();
  const found = (isOneFile ? [root] : candidates(root, input, context))
    .map((path) => findHits(path, textAt(files, path) ?? '', regex, input))
    .filter(({ hits }) => hits.size > 0);
  if (found.length === 0) return { content: 'No matches.', isError: false };

  const name = (path: string): string => relativeTo(context.cwd, path);
  const summary = `Found ${count(found.length, 'file')}`;
  if (input.output_mode === 'count') {
    const lines = found.map(({ path, hits }) => `${name(path)}:${hits.size}`);
    return { content: `${page(lines, input)}\n\n${summary} with matches.`, isError: false };
  }
  if (input.output_mode !== 'content') {
    return {
      content: `${summary}\n${page(
        found.map(({ path }) => name(path)),
        input,
      )}`,
      isError: false,
    };
  }
  const groups = found.flatMap((file) => contentGroups(file, isOneFile ? undefined : name(file.path), input));
  const hasContext = Boolean(input['-A'] || input['-B'] || input['-C']);
  const content = page(
    groups.flatMap((group, index) => (hasContext && index > 0 ? ['--', ...group] : group)),
    input,
  );
  const shown = found.map(({ path }) => path).filter((path) => isOneFile || content.includes(name(path)));
  return { content, isError: false, details: { shown } };
}

/** In ripgrep, `\w` matches the letters of every language. In RE2 it matches only ASCII. */
function withUnicodeWords(pattern: string): string {
  const letters = '\\p{L}\\p{M}\\p{Nd}_';
  return pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, (piece) => {
    if (piece === '\\w') return `[${letters}]`;
    if (piece === '\\W') return `[^${letters}]`;
    return piece.replace(/\\./gs, (escape) => (escape === '\\w' ? letters : escape));
  });
}

function candidates(root: string, { glob = '', type }: GrepInput, context: ToolContext): string[] {
  const patterns = glob
    .split(/\s+/)
    .flatMap((pattern) => (pattern.includes('{') ? [pattern] : pattern.split(',')));
  const matchers = (negated: boolean): ((path: string) => boolean)[] =>
    patterns
      .filter((pattern) => pattern && pattern.startsWith('!') === negated)
      .map((pattern) => globMatcher(pattern, root));
  const [wanted, notExcluded] = [matchers(false), matchers(true)];
  const endings = ENDINGS_BY_TYPE.get(type ?? '')?.split(',');
  const isIgnored = gitignoreMatcher(context.disk.files, root);
  // As in ripgrep, a glob brings back an ignored file, but does not enter an ignored folder.
  const isSkipped = (path: string): boolean => isIgnored(wanted.length > 0 ? `${dirname(path)}/` : path);
  return filesUnder(root, context)
    .filter((path) => !isSkipped(path))
    .filter((path) => notExcluded.every((matches) => matches(path)))
    .filter((path) => wanted.length === 0 || wanted.some((matches) => matches(path)))
    .filter((path) => endings?.some((ending) => path.endsWith(`.${ending}`)) ?? true)
    .sort();
}

function findHits(path: string, text: string, regex: RE2JS, input: GrepInput): FileHits {
  const lines = linesOf(text);
  if (lines.at(-1) === '') lines.pop();
  const hits = new Map<number, string[]>();
  const record = (line: number, piece: string): void => {
    if (line < lines.length)
      hits
        .set(line, hits.get(line) ?? [])
        .get(line)
        ?.push(piece);
  };
  const subjects = input.multiline ? [`${lines.join('\n')}\n`] : lines;
  subjects.forEach((subject, index) => {
    if (!regex.test(subject)) return;
    let [line, scanned] = [index, 0];
    for (const matcher = regex.matcher(subject); matcher.find();) {
      for (; scanned < matcher.start(); scanned++) if (subject[scanned] === '\n') line++;
      const pieces = (matcher.group() ?? '').replace(/\n$/, '').split('\n');
      pieces.forEach((piece, below) => record(line + below, piece));
    }
  });
  return { path, lines, hits };
}

/** Runs of neighbouring lines, each line as `file:number:text`, with `-` for lines of context. */
function contentGroups({ lines, hits }: FileHits, name: string | undefined, input: GrepInput): string[][] {
  const [before, after] = [input['-C'] ?? input['-B'] ?? 0, input['-C'] ?? input['-A'] ?? 0];
  const groups: string[][] = [];
  let next = -1;
  for (const hit of hits.keys()) {
    const start = Math.max(hit - before, next, 0);
    if (start > next) groups.push([]);
    next = Math.min(hit + after + 1, lines.length);
    for (let index = start; index < next; index++) {
      const pieces = hits.get(index);
      const prefix = [name, input['-n'] === false ? undefined : index + 1].filter(
        (part) => part !== undefined,
      );
      for (const text of input['-o'] && pieces ? pieces : [lines[index] ?? '']) {
        const short = text.length > MAX_LINE_LENGTH ? '[long line left out]' : text;
        groups.at(-1)?.push([...prefix, short].join(pieces ? ':' : '-'));
      }
    }
  }
  return groups;
}

function page(lines: string[], { offset = 0, head_limit = DEFAULT_HEAD_LIMIT }: GrepInput): string {
  const end = head_limit === 0 ? lines.length : offset + head_limit;
  const more = lines.length > end ? `\n\nFound ${lines.length - end} more. Continue with offset ${end}.` : '';
  return (lines.slice(offset, end).join('\n') || 'Nothing at that offset.') + more;
}
