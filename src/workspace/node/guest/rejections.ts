import type { AnyFunction } from './host.ts';

const handled = new WeakSet<object>();
const watched = new WeakSet<object>();
const rejected: { promise: object; reason: unknown }[] = [];
const NativePromise = Promise;
let peeking = false;

// `await` and `then` both look up a promise's constructor, which is how one is seen to be handled.
Object.defineProperty(Promise.prototype, 'constructor', {
  configurable: true,
  get(this: object) {
    if (!peeking) handled.add(this);
    return NativePromise;
  },
});

export function watch<Value>(value: Value): Value {
  if (!(value instanceof NativePromise) || watched.has(value)) return value;
  watched.add(value);
  peeking = true;
  value.then(undefined, (reason) => rejected.push({ promise: value, reason }));
  peeking = false;
  return value;
}

export function watchCalls(callback: AnyFunction): AnyFunction {
  return new Proxy(callback, { apply: (...call) => watch(Reflect.apply(...call)) });
}

export function takeUnhandled(): unknown[] {
  return rejected
    .splice(0)
    .filter(({ promise }) => !handled.has(promise))
    .map(({ reason }) => reason);
}
