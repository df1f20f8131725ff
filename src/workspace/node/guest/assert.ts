import { deepEqual, looselyEqual } from './equal.ts';
import type { AnyFunction } from './host.ts';
import { inspect } from './inspect.ts';

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown, message?: Message) => void;

class AssertionError extends Error {
  name = 'AssertionError';
  code = 'ERR_ASSERTION';

  constructor({ message, ...facts }: { message: string; actual?: unknown; expected?: unknown }) {
    super(message);
    Object.assign(this, facts);
  }
}

function fail(
  message: Message,
  ownWords: string = 'Failed',
  facts: { actual?: unknown; expected?: unknown } = {},
): never {
  if (message instanceof Error) throw message;
  const lines = (['expected', 'actual'] as const)
    .filter((side) => side in facts)
    .map((side) => `\n${`${side}:`.padEnd(10)}${inspect(facts[side], { depth: 10 })}`);
  const error = new AssertionError({ message: message ?? ownWords + lines.join(''), ...facts });
  // The values are shown under a custom message too, without becoming part of it.
  if (message !== undefined)
    Object.defineProperty(error, 'toString', { value: () => `AssertionError: ${message}${lines.join('')}` });
  throw error;
}

function comparisons(how: string, equal: (a: unknown, b: unknown) => boolean): [Comparison, Comparison] {
  return [
    (actual, expected, message) => {
      if (!equal(actual, expected)) fail(message, `The values are not ${how}`, { actual, expected });
    },
    (actual, expected, message) => {
      if (equal(actual, expected)) fail(message, `The values should not be ${how}`, { actual });
    },
  ];
}

const [equal, notEqual] = comparisons('equal', looselyEqual);
const [strictEqual, notStrictEqual] = comparisons('strictly equal', Object.is);
const [looseDeep, notLooseDeep] = comparisons('deeply equal', (a, b) => deepEqual(a, b, false));
const [deepStrictEqual, notDeepStrictEqual] = comparisons('deeply equal', (a, b) => deepEqual(a, b, true));

function ok(actual: unknown, message?: Message): void {
  if (!actual) fail(message, 'The value is not truthy', { actual, expected: true });
}

function fits(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype && error instanceof expected) return true;
    return expected !== Error && !(expected.prototype instanceof Error) && expected(error) === true;
  }
  const wanted =
    expected instanceof Error ? { ...expected, name: expected.name, message: expected.message } : expected;
  return Object.entries(wanted ?? {}).every(([key, value]) => {
    const found = Object(error)[key];
    return value instanceof RegExp && typeof found === 'string'
      ? value.test(found)
      : deepEqual(found, value, true);
  });
}

/** `thrown` is empty when nothing was. */
function expectError(thrown: unknown[], expected: unknown, message: Message): void {
  if (typeof expected === 'string') return expectError(thrown, undefined, expected);
  if (thrown.length === 0) fail(message, 'An error was expected, and there was none');
  if (!fits(thrown[0], expected))
    fail(message, 'The error is not the expected one', { actual: thrown[0], expected });
}

function expectNoError(thrown: unknown[]): void {
  if (thrown.length > 0) fail(undefined, 'No error was expected', { actual: thrown[0] });
}

function thrownBy(action: AnyFunction): unknown[] {
  if (typeof action !== 'function') throw new TypeError('The first argument must be a function');
  try {
    action();
    return [];
  } catch (error) {
    return [error];
  }
}

/** After an `await` the caller has left the stack, so its place is noted first. */
async function whenSettled(action: unknown, check: (thrown: unknown[]) => void): Promise<void> {
  const { stack } = new Error();
  const thrown = await Promise.resolve(typeof action === 'function' ? action() : action).then(
    () => [],
    (error) => [error],
  );
  try {
    check(thrown);
  } catch (error) {
    throw Object.assign(error as Error, { stack });
  }
}

const shared = {
  AssertionError,
  ok,
  strictEqual,
  notStrictEqual,
  deepStrictEqual,
  notDeepStrictEqual,
  fail: (message?: Message): never => fail(message),
  match(actual: string, expected: RegExp, message?: Message): void {
    if (typeof actual !== 'string' || !expected.test(actual))
      fail(message, 'The text does not match', { actual, expected });
  },
  doesNotMatch(actual: string, pattern: RegExp, message?: Message): void {
    if (typeof actual !== 'string' || pattern.test(actual))
      fail(message, `The text should not match ${pattern}`, { actual });
  },
  ifError(actual: unknown): void {
    expectNoError(actual === undefined || actual === null ? [] : [actual]);
  },
  throws: (action: AnyFunction, expected?: unknown, message?: Message): void =>
    expectError(thrownBy(action), expected, message),
  doesNotThrow: (action: AnyFunction): void => expectNoError(thrownBy(action)),
  rejects: (action: unknown, expected?: unknown, message?: Message): Promise<void> =>
    whenSettled(action, (thrown) => expectError(thrown, expected, message)),
  doesNotReject: (action: unknown): Promise<void> => whenSettled(action, expectNoError),
};

export const strict = Object.assign(ok.bind(undefined), shared, {
  equal: strictEqual,
  notEqual: notStrictEqual,
  deepEqual: deepStrictEqual,
  notDeepEqual: notDeepStrictEqual,
});
Object.assign(strict, { strict });

export default Object.assign(ok.bind(undefined), shared, {
  equal,
  notEqual,
  deepEqual: looseDeep,
  notDeepEqual: notLooseDeep,
  strict,
});
