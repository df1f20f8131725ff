import type { AnyFunction } from './host.ts';

interface MockCall {
  arguments: unknown[];
  this: unknown;
  result?: unknown;
  error?: unknown;
}

/** The function and method mocks of node:test. */
export class Mocks {
  #undo: (() => void)[] = [];

  fn(
    original: AnyFunction = () => undefined,
    implementation: AnyFunction = original,
  ): AnyFunction & { mock: object } {
    const calls: MockCall[] = [];
    function mocked(this: unknown, ...args: unknown[]): unknown {
      const call: MockCall = { arguments: args, this: this };
      calls.push(call);
      try {
        return (call.result = implementation.apply(this, args));
      } catch (error) {
        call.error = error;
        throw error;
      }
    }
    const mock = {
      calls,
      callCount: () => calls.length,
      resetCalls: () => void calls.splice(0),
      mockImplementation: (next: AnyFunction) => void (implementation = next),
      restore: () => void (implementation = original),
    };
    return Object.assign(mocked, { mock });
  }

  method(object: Record<string, AnyFunction>, name: string, implementation?: AnyFunction): AnyFunction {
    const original = object[name];
    if (typeof original !== 'function') throw new TypeError(`There is no method named ${name} to mock`);
    const restore = (): void => void (object[name] = original);
    const mocked = this.fn(original, implementation);
    Object.assign(mocked.mock, { restore });
    this.#undo.push(restore);
    return (object[name] = mocked);
  }

  restoreAll(): void {
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  reset(): void {
    this.restoreAll();
  }
}
