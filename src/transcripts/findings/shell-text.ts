/** Tells the commands in a shell line from the text that only mentions some. By patterns, since it runs for every call. */

export const SHELL = '(?:ba|z|da|k|fi)?sh';

const HERE_DOCUMENT = /(?<!<)<<-? ?['"]?(\w+)['"]?([^\n]*)\n([^]*?)(?:\n\s*\1\b|$)/g;
const QUOTED_OR_COMMENT = /'[^']*'|"(?:[^"\\]|\\[^])*"|(?<!\S)#.*/g;
const SUBSTITUTION = /(?<!\\)\$\((?:[^()]|\([^()]*\))*\)/g;
const READS_SCRIPT = new RegExp(`(?:^|[\\s;&|(/])${SHELL}(?: -[\\w-]*)* *$`);
const TAKES_SCRIPT = new RegExp(
  `(?:^|[\\s;&|(/])(?:${SHELL}(?: -[\\w-]+)* -[a-z]*c|eval|ssh(?: [^\\s;&|'"]+){1,8}) +$`,
);
const LOOKED_BACK = 120;
const DEEPEST_SCRIPT = 3;

const before = (text: string, at: number): string => text.slice(Math.max(0, at - LOOKED_BACK), at);

/**
 * Without comments, here-documents and quoted sentences. What runs all the same stays: a script that is given to a shell,
 * and a `$(…)` within double quotes.
 */
export function commandsIn(line: string, depth: number = 0): string {
  if (depth > DEEPEST_SCRIPT) return 'TEXT';
  const bare = line
    .replaceAll('\\\n', ' ')
    .replace(HERE_DOCUMENT, (_, _name, rest: string, body: string, at: number, whole: string) =>
      READS_SCRIPT.test(before(whole, at)) ? `${rest}\n${body}` : rest,
    );
  return bare.replace(QUOTED_OR_COMMENT, (quoted, at: number) => {
    if (quoted.startsWith('#')) return '';
    const inner = quoted.slice(1, -1);
    if (!/[\s;|&]/.test(inner)) return inner;
    const isDouble = quoted.startsWith('"');
    if (TAKES_SCRIPT.test(before(bare, at)))
      return `;${commandsIn(isDouble ? inner.replaceAll('\\"', '"') : inner, depth + 1)};`;
    const substitutions = (isDouble && inner.match(SUBSTITUTION)) || [];
    const opening = isDouble && inner.startsWith('$(') ? '' : 'TEXT';
    return opening + substitutions.map((each) => commandsIn(each, depth + 1)).join('') || 'TEXT';
  });
}

const SHELL_PROGRAM = new RegExp(`(?:^|[/\\\\])(?:${SHELL}|pwsh|powershell)(?:\\.exe)?$`, 'i');
const WORD_PIECE = /'([^']*)'?|"((?:[^"\\]|\\[^])*)"?|\\([^])|(\s+)|([^'"\\\s]+)/g;

/** The words of a line that holds nothing but quoted and plain words. */
function wordsIn(line: string): string[] {
  const words = [''];
  for (const [, single, double, escaped, space, plain] of line.trim().matchAll(WORD_PIECE)) {
    if (space) words.push('');
    else words.push(`${words.pop()}${single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? plain}`);
  }
  return words;
}

/** Codex gives a command as the script of `bash -lc` or `pwsh -Command`, in a list of words or, from `shell`, in one line. */
export function wrappedScriptOf(command: string | readonly string[], tool: string): string | undefined {
  const mayWrap =
    typeof command !== 'string' ||
    (tool === 'shell' && / -(?:l?c|Command) /.test(command.slice(0, LOOKED_BACK)));
  if (!mayWrap) return undefined;
  const [program = '', ...others] = typeof command === 'string' ? wordsIn(command) : command;
  const options = others.slice(0, -1).join(' ');
  return SHELL_PROGRAM.test(program) && /^(?:-No\w+ )*-(?:l?c|Command)$/.test(options)
    ? others.at(-1)
    : undefined;
}
