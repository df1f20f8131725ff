import { LEXICON } from './lexicon.ts';
import { linesAtStart, type LineRange } from './lines.ts';

export interface Token {
  kind: 'known' | 'word' | 'path' | 'number' | 'quote' | 'lines';
  /** Equal for tokens that mean the same: a concept in capitals, or else the text in a plain form. */
  meaning: string;
  /** As written, without quotation marks. */
  text: string;
  start: number;
  end: number;
  /** "deleted" or "deletes", which give no order. */
  isInflected?: boolean;
  lines?: LineRange;
}

/** No simple request is longer, and the patterns are quick on any text up to here. */
export const MAX_PROMPT_LENGTH = 2000;

export const QUOTE =
  /"[^"]*"|“[^”]*”|‘[^’]*’|`[^`]*`|「[^」]*」|『[^』]*』|《[^》]*》|(?<![a-z\d])'[^']*'(?![a-z\d])/i;
const QUOTE_AT_START = new RegExp(`^(?:${QUOTE.source})`, 'i');
const NAME = /^(?:https?:\/\/)?[\p{Script=Latin}\d_~.*/@][\p{Script=Latin}\d_~.*/@+'-]*/u;
const BARE_FILES = /^(?:readme|changelog|license|makefile|dockerfile)$/i;
const LONGEST_ENTRY = 20;
/** Next to a line's number these mean other lines than that one, however idle they are elsewhere. */
const BEFORE_LINES =
  /^(?:(?:from|under|before|after|next to|to|into|with|an?|(?:files?|that|this) (?:on|in)) (?:the |its )?|[从到] ?)/i;
const AFTER_LINES =
  /^(?: ?的?(?:[之以]?[前后]|下)|(?:里面?|中)的(?!内容)|(?: and)? on\W*$|(?:[-~…]|\.{2,})(?: |$))/i;
/** These begin with a verb of the lexicon, and are none. */
const COMPOUND = /^(?:开发|开关)/;
/** Punctuation that changes an amount. An arrow's head does not. */
const SIGN = /^(?:[<>≤≥≠±+%％]|!=)/;

export const hasHan = (text: string): boolean => /\p{Script=Han}/u.test(text);

export function isPath(text: string): boolean {
  return /^\S+$/.test(text) && (/\/|\.[a-z][a-z\d]*$/i.test(text) || BARE_FILES.test(text));
}

/** Full-width letters and digits become plain. Quoted text stays as it is. */
export function normalised(prompt: string): string {
  const parts = prompt.trim().split(new RegExp(`(${QUOTE.source})`, 'i'));
  const plain = (text: string): string =>
    text
      .replace(/[０-９Ａ-Ｚａ-ｚ．／＿－]/g, (wide) => wide.normalize('NFKC'))
      .replace(/’/g, "'")
      .replace(/[^\S\n]+/g, ' ');
  return parts.map((part, index) => (index % 2 ? part : plain(part))).join('');
}

/** A Chinese file name has no space to show where it begins, so it must follow one, or the verb, or open the clause. */
const HAN_PATH = new RegExp(
  '(^(?:(?:打开|读取|读|查看|看看|看|显示|删除|删掉|新建|创建|把|将|在)(?:一下|一个)?(?:文件)?)?| )' +
    '((?:[\\w.-]+/)*\\p{Script=Han}{1,12}\\.[a-z]{1,5}\\b)',
  'gu',
);
const DESCRIBES_FILES = /[的个些和不别第列找搜]|所有|全部/;

/** Puts Chinese file names in quotation marks, so that their characters are not read as words. */
export function withNamesQuoted(clause: string): string {
  const quotes = tokensOf(clause).filter(({ kind }) => kind === 'quote');
  return clause.replace(HAN_PATH, (whole, lead: string, name: string, at: number) => {
    const isQuoted = quotes.some(({ start, end }) => start < at && at < end);
    return isQuoted || (lead !== ' ' && DESCRIBES_FILES.test(name)) ? whole : `${lead}"${name}"`;
  });
}

/** Everything but spaces and punctuation becomes a token. A Chinese character outside the lexicon is a word by itself. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < text.length;) {
    const token = tokenAt(text, start);
    if (token) tokens.push(token);
    start = token?.end ?? start + 1;
  }
  return tokens;
}

function tokenAt(whole: string, start: number): Token | undefined {
  const rest = whole.slice(start);
  const token = (kind: Token['kind'], meaning: string, text: string): Token => ({
    kind,
    meaning,
    text,
    start,
    end: start + text.length,
  });

  const quote = QUOTE_AT_START.exec(rest)?.[0];
  if (quote) return { ...token('quote', quote.slice(1, -1).toLowerCase(), quote), text: quote.slice(1, -1) };
  const name = NAME.exec(rest)?.[0].replace(/[.']+$/, '');
  const path = name?.replace(/'s$/, '') ?? '';
  if (name && isPath(path) && /[a-z]/i.test(path))
    return { ...token('path', path.toLowerCase(), name), text: path };
  // "What does it do?" asks for more than "What does it say?"
  if (/^do\W*$/i.test(rest)) return token('word', 'do', rest);
  const lead = BEFORE_LINES.exec(rest)?.[0];
  if (lead && linesAtStart(rest.slice(lead.length))) return token('word', 'beside', lead);
  const compound = COMPOUND.exec(rest)?.[0];
  if (compound) return token('word', compound, compound);
  const sign = SIGN.exec(rest)?.[0];
  if (sign && !/[-=]/.test(whole[start - 1] ?? '')) return token('word', sign, sign);
  const range = linesAtStart(rest);
  if (range) {
    const { lines, text } = range;
    const tail = AFTER_LINES.exec(rest.slice(text.length))?.[0];
    if (tail) return token('word', 'beside', text + tail);
    return { ...token('lines', `lines ${lines.from} ${lines.to}`, text), lines };
  }
  for (let length = Math.min(LONGEST_ENTRY, rest.length); length >= (name?.length || 1); length--) {
    const text = rest.slice(0, length);
    const concept = LEXICON.get(text.toLowerCase());
    if (concept && (!name || !/^(?:[\w-]|[./]\w)/.test(rest.slice(length))))
      return token('known', concept, text);
  }
  const number = /^-?\d+(?:\.\d+)?/.exec(rest)?.[0];
  if (number && !/^[\w.-]{3}/.test(name?.slice(number.length) ?? '')) return token('number', number, number);
  if (name) {
    const concept = stemsOf(name.toLowerCase())
      .map((stem) => LEXICON.get(stem))
      .find((each) => each && each !== 'FILLER' && each !== 'NOT');
    // "What reads a.txt?" asks about its readers, and not for it to be read.
    const namesReader = concept === 'READ' && /s$/i.test(name);
    if (concept && !namesReader) return { ...token('known', concept, name), isInflected: true };
    return token('word', name.toLowerCase().replace(/(?<=...)(?:'s|ing|ed|es|e|(?<!s)s)$/, ''), name);
  }
  const letters = /^(?:\p{Script=Han}|[\p{L}\p{N}\p{So}]+?(?![^\P{L}\p{Script=Han}]))/u.exec(rest)?.[0];
  return letters ? token('word', letters.toLowerCase(), letters) : undefined;
}

function stemsOf(word: string): string[] {
  const stem = /^(.{3,}?)(?:'s|ing|ed|es|s)$/.exec(word)?.[1];
  return stem ? [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')] : [];
}
