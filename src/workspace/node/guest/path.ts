import { host } from './host.ts';
import { process } from './process.ts';

const PURE = ['basename', 'dirname', 'extname', 'format', 'isAbsolute', 'join', 'normalize', 'parse'];

export const resolve = (...parts: string[]): string =>
  host('path', 'resolve', [process.cwd(), ...parts]) as string;

const path = {
  ...Object.fromEntries(
    PURE.map((method) => [
      method,
      (...args: unknown[]) =>
        host('path', method, method === 'basename' ? args.filter((arg) => arg !== undefined) : args),
    ]),
  ),
  resolve,
  relative: (from: string, to: string): unknown => host('path', 'relative', [resolve(from), resolve(to)]),
  sep: '/',
  delimiter: ':',
};

export default Object.assign(path, { posix: path });
