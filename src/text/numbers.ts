/** A count of tokens, with `~` where it is an estimate. */
export function tokenCount(tokens: number, estimated: boolean): string {
  return `${estimated ? '~' : ''}${tokens.toLocaleString('en')}`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
