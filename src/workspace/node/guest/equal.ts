type Same = (a: unknown, b: unknown) => boolean;

const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === 'object' && value !== null;
const tagOf = (value: unknown): string => Object.prototype.toString.call(value);

export const looselyEqual: Same = (a, b) => a == b || Object.is(a, b);

/** Node's deep comparison. `open` holds the pairs being compared, so that cycles end. */
export function deepEqual(a: unknown, b: unknown, strict: boolean, open: [object, object][] = []): boolean {
  if (!isObject(a) || !isObject(b))
    return strict ? Object.is(a, b) : !isObject(a) && !isObject(b) && looselyEqual(a, b);
  if (a === b || open.some(([x, y]) => x === a && y === b)) return true;
  if (tagOf(a) !== tagOf(b) || (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)))
    return false;

  const deeper: [object, object][] = [...open, [a, b]];
  const same: Same = (x, y) => deepEqual(x, y, strict, deeper);
  const keysOf = (value: object): PropertyKey[] =>
    strict
      ? Reflect.ownKeys(value).filter((key) => Object.prototype.propertyIsEnumerable.call(value, key))
      : Object.keys(value);
  const keys = keysOf(a);
  const others = new Set(keysOf(b));
  return (
    keys.length === others.size &&
    keys.every((key) => others.has(key) && same(a[key], b[key])) &&
    (a instanceof Map || a instanceof Set
      ? sameMembers([...a], [...(b as unknown as Iterable<unknown>)], same)
      : hiddenState(a).every((part, index) => same(part, hiddenState(b)[index])))
  );
}

/** What an object holds besides its enumerable keys. */
function hiddenState(value: object): unknown[] {
  if (Array.isArray(value)) return [value.length];
  if (value instanceof Error) return [value.name, value.message, value.cause];
  if (value instanceof RegExp) return [String(value)];
  if (value instanceof ArrayBuffer) return [new Uint8Array(value)];
  return [Date, Number, String, Boolean].some((kind) => value instanceof kind) ? [value.valueOf()] : [];
}

function sameMembers(members: unknown[], unmatched: unknown[], same: Same): boolean {
  return (
    members.length === unmatched.length &&
    members.every((member) => {
      const index = unmatched.findIndex((other) => same(member, other));
      return index >= 0 && unmatched.splice(index, 1).length > 0;
    })
  );
}
