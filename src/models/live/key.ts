/** Anything shorter is a placeholder such as "ollama", and hiding it would damage ordinary text. */
const SHORTEST_SECRET = 8;

/** Whether the key can stand in a header. A stray space or a full-width character cannot. */
export function isWellFormedKey(key: string): boolean {
  return /^[!-~]*$/.test(key);
}

export function containsKey(text: string, key: string): boolean {
  return key.length >= SHORTEST_SECRET && text.includes(key);
}

/** A copy of a JSON value in which no string or field name holds the key. */
export function withoutKey<Value>(value: Value, key: string): Value {
  const scrub = (inner: unknown): unknown => {
    if (typeof inner === 'string') return containsKey(inner, key) ? inner.replaceAll(key, '[key]') : inner;
    if (Array.isArray(inner)) return inner.map(scrub);
    if (typeof inner !== 'object' || inner === null) return inner;
    return Object.fromEntries(Object.entries(inner).map(([name, field]) => [scrub(name), scrub(field)]));
  };
  return scrub(value) as Value;
}
