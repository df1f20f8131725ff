const MAX_LENGTH = 120;

/** Foreign text as one short code span. A backtick inside it would end the span, so a look-alike stands in. */
export function code(text: string): string {
  const line = text.replace(/\s+/g, ' ').replaceAll('`', 'ˋ');
  return `\`${line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH)}…` : line}\``;
}
