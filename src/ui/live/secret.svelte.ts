import { withoutKey } from '../../models/live/key.ts';
import { readStored } from '../stored.ts';

export const LIVE_VERSION = 1;

/** Every key that this tab has held, so that whatever is stored or exported can be rid of them. */
let keys: readonly string[] = $state.raw([]);

/** A short word such as "lm-studio" is a placeholder, and replacing it would damage the person's files. */
export function noteKey(key: unknown): void {
  if (typeof key === 'string' && /\d|.{16}/.test(key) && !keys.includes(key)) keys = [...keys, key];
}

export function knownKeys(): readonly string[] {
  return keys;
}

/** A copy of a JSON value with `[key]` in place of each key, or the value itself if there is no key. */
export function withoutKeys<Value>(value: Value): Value {
  return keys.reduce(withoutKey, value);
}

export function holdsKey(value: unknown): boolean {
  return keys.length > 0 && JSON.stringify(withoutKeys(value)) !== JSON.stringify(value);
}

noteKey(readStored('live', LIVE_VERSION).apiKey);
