const { format } = new Intl.NumberFormat('en');

/** A count of tokens, with `~` where it is an estimate. */
export function tokenCount(tokens: number, estimated: boolean): string {
  return `${estimated ? '~' : ''}${format(tokens)}`;
}

export function plural(count: number, noun: string): string {
  return `${format(count)} ${noun}${count === 1 ? '' : 's'}`;
}
