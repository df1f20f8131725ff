import { bytesOf, decoded } from './buffer.ts';
import EventEmitter from './events.ts';
import { halt, host, launch, type AnyFunction } from './host.ts';
import { nextTick, timers, uptime } from './timers.ts';

let unread = launch.stdin;
let cwd = launch.cwd;
let exiting = false;

export function takeStdin(): string {
  const bytes = unread;
  unread = '';
  return bytes;
}

/** All of the input arrives as one chunk. */
class Stdin extends EventEmitter {
  readonly fd = 0;
  #encoding?: BufferEncoding;
  #flowing = false;

  setEncoding(encoding: BufferEncoding): this {
    this.#encoding = encoding;
    return this;
  }

  on(name: string, listener: AnyFunction): this {
    return super.on(name, listener).resume();
  }

  once(name: string, listener: AnyFunction): this {
    return super.once(name, listener).resume();
  }

  resume(): this {
    if (this.#flowing) return this;
    this.#flowing = true;
    timers.setImmediate(() => {
      this.emit('readable');
      if (unread && this.listenerCount('data') > 0) this.emit('data', this.read());
      this.emit('end');
      this.emit('close');
    });
    return this;
  }

  read(): unknown {
    return unread ? decoded(takeStdin(), this.#encoding) : null;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
    if (unread) yield this.read();
  }
}

function output(
  stream: 'stdout' | 'stderr',
  fd: number,
): { fd: number; write(data: string | Uint8Array, ...rest: unknown[]): true } {
  return Object.assign(new EventEmitter(), {
    fd,
    write(data: string | Uint8Array, ...rest: unknown[]): true {
      host('print', stream, typeof data === 'string' ? data : String(decoded(bytesOf(data), 'utf8')));
      const done = rest.at(-1);
      if (typeof done === 'function') nextTick(done as AnyFunction);
      return true;
    },
  });
}

export const process = Object.assign(new EventEmitter(), {
  argv: ['/usr/bin/node', ...launch.argv],
  execPath: '/usr/bin/node',
  env: launch.env,
  platform: 'linux',
  pid: 1,
  version: launch.version,
  versions: { node: launch.version.slice(1) },
  exitCode: undefined as number | undefined,
  stdin: new Stdin(),
  stdout: output('stdout', 1),
  stderr: output('stderr', 2),
  nextTick,
  uptime: (): number => uptime() / 1000,
  cwd: (): string => cwd,
  chdir(folder: string): void {
    const path = host('path', 'resolve', [cwd, folder]) as string;
    host('readdir', path);
    cwd = path;
  },
  exit(code?: number): never {
    process.exitCode = code ?? process.exitCode;
    if (!exiting) {
      exiting = true;
      process.emit('exit', process.exitCode ?? 0);
    }
    halt(Number(process.exitCode ?? 0));
  },
});

export default process;
