import { CST, Lexer, Parser } from 'yaml';

const MAX_TOKENS = 50_000;
const MAX_ALIASES = 100;
const MAX_DEPTH = 40;
/** The parser's stack also holds the document and the value being read. */
const MAX_STACK = MAX_DEPTH + 2;

export const TOO_DEEP = `This is nested more than ${MAX_DEPTH} levels deep.`;

/** Asked first, because building a document recurses, and takes time in the square of its keys and aliases. */
export function tooIntricate(text: string): { line: number; message: string } | undefined {
  let [line, tokens, aliases] = [1, 0, 0];
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    if (++tokens > MAX_TOKENS) return { line, message: `The file has more than ${MAX_TOKENS} YAML tokens.` };
    if (CST.tokenType(token) === 'alias' && ++aliases > MAX_ALIASES)
      return { line, message: `The file has more than ${MAX_ALIASES} aliases.` };
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_STACK) return { line, message: TOO_DEEP };
    line += token.split('\n').length - 1;
  }
  return undefined;
}

/** Aliases can nest a value deeper than it is written, and one that holds itself has no end. */
export function pathTooDeep(value: unknown, depth: number = 0): string[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth === MAX_DEPTH) return [];
  for (const [key, child] of Object.entries(value)) {
    const path = pathTooDeep(child, depth + 1);
    if (path) return [key, ...path];
  }
  return undefined;
}
