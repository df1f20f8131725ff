/** A prompt as the words that a paraphrase is compared by, and the classes of those words. */
import { withLooseJointsAsWords } from './joints.ts';
import type { Concept } from './lexicon.ts';
import { tokensOf, type Token } from './tokens.ts';

export type Concepts = readonly string[];
export const concepts = (...list: Concept[]): Concepts => list;

/** These add nothing to a request. */
export const IDLE = concepts(
  'FILLER',
  'IT',
  'BE',
  'AND',
  'THEN',
  'BEFORE',
  'AFTER',
  'TO',
  'FILE',
  'PROJECT',
  'CONTENT',
  'USE',
);
/** A question may be put with any of these. */
export const ASKING = concepts('READ', 'FIND', 'VALUE');
export const CHANGING = concepts('CHANGE', 'FIX', 'MAKE', 'FLIP', 'SHORTEN', 'WRITE', 'CREATE');
export const DESTROYING = concepts('DELETE', 'CLEAR', 'TIDY');
export const ACTS = [...CHANGING, ...DESTROYING, ...concepts('RUN', 'STOP')];
export const KINDS_OF_QUESTION = concepts('WHY', 'WHEN', 'WHERE', 'HOW', 'COUNT', 'LENGTH');
/** Where a prompt has the first, the others say the same. */
export const ALSO_SAID: Partial<Record<string, Concepts>> = {
  FIX: concepts('CHANGE', 'FIND'),
  CHANGE: concepts('MAKE'),
  MAKE: concepts('CHANGE'),
  FLIP: concepts('CHANGE'),
  WRITE: concepts('CREATE'),
  CLEAR: concepts('DELETE'),
  TYPO: concepts('FIX'),
  TEST: concepts('ALL'),
  WHY: concepts('FAULT'),
};

/** "Not" is joined to the word that it denies, so that neither counts alone. */
export function wordsOf(text: string): Token[] {
  const plain = text
    .replace(/(?<=\bdon't )keep (?=\w+ing\b)|(?<=不要|别)(?:一直|反复|老是)/gi, '')
    .replace(/\b(?:raise|increase|bump(?: up)?|lower|reduce)(?=[^,.]* to \d)/gi, 'change')
    // "The test watcher" names one thing, which is neither the tests nor the watcher.
    .replace(/\btest (?=watch|server)|测试(?=监[听视]|服务)/gi, 'test_')
    .replace(/\bunpaid\b/gi, 'not paid')
    .replace(/\bstop(?= \w+ing\b)/gi, 'not')
    .replace(/\bfirst\b(?! (?:\w+ )?lines?)/gi, '');
  const tokens = tokensOf(plain).flatMap((token) => (token.kind === 'quote' ? tokensOf(token.text) : token));
  const namesFile = tokens.some(({ kind }) => kind === 'path');
  const words: Token[] = [];
  for (const [index, given] of tokens.entries()) {
    // "From 60", "in 60" and "60 秒后" are not "to 60", and only a file is opened to be read.
    const isOtherAmount =
      (/^(?:from|in|within|under|for|从)$/i.test(given.text) && tokens[index + 1]?.kind === 'number') ||
      (given.meaning === 'THEN' && given.text.endsWith('后') && tokens[index - 1]?.meaning === 'SECOND');
    const isOpening = /^(?:open|打开)$/i.test(given.text) && !namesFile;
    const meaning = isOtherAmount ? given.text.toLowerCase() : isOpening ? 'RUN' : given.meaning;
    const token = { ...given, meaning };
    if (token.meaning === 'FILLER' || token.text === '了') continue;
    const isDenied = words.at(-1)?.meaning === 'NOT';
    if (isDenied) words.pop();
    words.push(isDenied ? { ...token, kind: 'known', meaning: `NOT ${token.meaning}` } : token);
  }
  return withLooseJointsAsWords(words);
}

export const meaningsOf = (tokens: readonly Token[]): Set<string> =>
  new Set(tokens.map(({ meaning }) => meaning));

/** The shorter names of a path: `src/index.ts` is also "index.ts" and "index". */
export function partsOf({ kind, meaning }: Token): string[] {
  if (kind !== 'path') return [];
  const path = meaning.replace(/^(?:https?:\/\/|\.\/)/, '');
  const name = path.replace(/.*\/(?=.)/, '');
  const stem = name.replace(/(?<=.)\.\w+$/, '');
  return [path, name, ...meaningsOf(tokensOf(stem)), ...(name === stem ? [] : [stem])];
}
