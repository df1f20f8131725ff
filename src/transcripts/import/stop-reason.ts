import { string } from '../json.ts';

const OUT_OF_TOKENS = /^(?:length|max_(?:output_)?tokens)$/i;

/** `max_tokens`, if any of these says in some vendor's words that the reply was cut off. */
export function stopReasonOf(...reasons: unknown[]): 'max_tokens' | undefined {
  return reasons.some((reason) => OUT_OF_TOKENS.test(string(reason) ?? '')) ? 'max_tokens' : undefined;
}
