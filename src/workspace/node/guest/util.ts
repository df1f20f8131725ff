import { TextDecoder, TextEncoder } from './buffer.ts';
import { deepEqual } from './equal.ts';
import type { AnyFunction } from './host.ts';
import { format, inspect } from './inspect.ts';

export default {
  format,
  inspect,
  TextDecoder,
  TextEncoder,
  isDeepStrictEqual: (a: unknown, b: unknown): boolean => deepEqual(a, b, true),
  promisify: (original: AnyFunction): AnyFunction =>
    function (this: unknown, ...args) {
      return new Promise((resolve, reject) => {
        original.call(this, ...args, (error: unknown, value: unknown) =>
          error ? reject(error) : resolve(value),
        );
      });
    },
};
