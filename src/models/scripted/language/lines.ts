/** Both ends are included. A negative number counts from the end of the file. */
export interface LineRange {
  from: number;
  to: number;
}

const CARDINALS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);
const HAN_DIGITS = '一二三四五六七八九';

const NUMBER = `(\\d{1,9}|${CARDINALS.join('|')})`;
const ORDINAL = `(\\d{1,9}(?:st|nd|rd|th)|${ORDINALS.join('|')})`;
const HAN_NUMBER = ` ?(\\d{1,9}|[${HAN_DIGITS}]?十[${HAN_DIGITS}]?|[${HAN_DIGITS}两]) ?`;

const FORMS: [string, (first: number, second: number) => LineRange][] = [
  [`lines? ${NUMBER} ?(?:-|–|to|through) ?${NUMBER}\\b`, (from, to) => ({ from, to })],
  [`line ?(?:number |no\\. ?|#)?${NUMBER}\\b`, (from) => ({ from, to: from })],
  [`(?:first|top) ${NUMBER} lines?\\b`, (to) => ({ from: 1, to })],
  [`last ${NUMBER} lines?\\b`, (count) => ({ from: -count, to: -1 })],
  [`${ORDINAL}(?:[ -]to)?[ -]last line\\b`, (count) => ({ from: -count, to: -count })],
  [`(?:very )?${ORDINAL} line\\b`, (from) => ({ from, to: from })],
  ['(?:top|opening) line\\b|首行|头一行|开头的?第一行', () => ({ from: 1, to: 1 })],
  ['(?:very )?(?:last|final|bottom) line\\b|末行|最后一?行', () => ({ from: -1, to: -1 })],
  [`倒数第${HAN_NUMBER}行`, (count) => ({ from: -count, to: -count })],
  [`第?${HAN_NUMBER}行?[到至~-] ?第?${HAN_NUMBER}行`, (from, to) => ({ from, to })],
  [`第${HAN_NUMBER}行`, (from) => ({ from, to: from })],
  [`(?:前|头|开头)${HAN_NUMBER}行`, (to) => ({ from: 1, to })],
  [`最?后${HAN_NUMBER}行`, (count) => ({ from: -count, to: -1 })],
];
const PATTERNS = FORMS.map(([form, rangeOf]) => ({ pattern: new RegExp(`^(?:${form})`, 'i'), rangeOf }));

/** The lines that the start of the text names: "line 12", "last two lines", "第十二行". */
export function linesAtStart(text: string): { text: string; lines: LineRange } | undefined {
  for (const { pattern, rangeOf } of PATTERNS) {
    const [whole, first = '', second = ''] = pattern.exec(text) ?? [];
    if (!whole) continue;
    const lines = rangeOf(numberFrom(first), numberFrom(second));
    return lines.from !== 0 && lines.from <= lines.to ? { text: whole, lines } : undefined;
  }
  return undefined;
}

function numberFrom(written: string): number {
  if (/^\d/.test(written)) return parseInt(written, 10);
  const word = written.toLowerCase();
  if (/^[a-z]/.test(word)) return Math.max(CARDINALS.indexOf(word), ORDINALS.indexOf(word)) + 1;
  const digit = (han: string): number => (han ? HAN_DIGITS.indexOf(han.replace('两', '二')) + 1 : 0);
  const [tens = '', units] = word.split('十');
  return units === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(units);
}
