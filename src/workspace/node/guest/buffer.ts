import { host } from './host.ts';

const CHUNK = 8192;

// @ts-expect-error Node's Buffer.from does not fit Uint8Array.from either.
export class Buffer extends Uint8Array {
  static from(value: string | ArrayLike<number>, encoding: BufferEncoding = 'utf8'): Buffer {
    if (typeof value !== 'string') return new Buffer(value);
    const bytes = host('recode', value, encoding, 'latin1');
    const buffer = new Buffer(bytes.length);
    for (let index = 0; index < bytes.length; index++) buffer[index] = bytes.charCodeAt(index);
    return buffer;
  }

  static alloc(size: number, fill: number = 0): Buffer {
    return new Buffer(size).fill(fill);
  }

  static concat(parts: Uint8Array[]): Buffer {
    return Buffer.from(parts.map((part) => bytesOf(part)).join(''), 'latin1');
  }

  static isBuffer(value: unknown): boolean {
    return value instanceof Buffer;
  }

  static byteLength(value: string | Uint8Array, encoding?: BufferEncoding): number {
    return bytesOf(value, encoding).length;
  }

  equals(other: Uint8Array): boolean {
    return bytesOf(this) === bytesOf(other);
  }

  toString(encoding: BufferEncoding = 'utf8'): string {
    return host('recode', bytesOf(this), 'latin1', encoding);
  }
}

/** Bytes, one a character, as they cross to the host. */
export function bytesOf(data: string | Uint8Array, encoding: BufferEncoding = 'utf8'): string {
  if (typeof data === 'string') return host('recode', data, encoding, 'latin1');
  if (!(data instanceof Uint8Array)) throw new TypeError('The data must be a string or a Buffer');
  let bytes = '';
  for (let at = 0; at < data.length; at += CHUNK)
    bytes += String.fromCharCode(...data.subarray(at, at + CHUNK));
  return bytes;
}

/** Text where an encoding is named, else a Buffer. */
export function decoded(bytes: string, encoding?: BufferEncoding | null): string | Buffer {
  return encoding ? host('recode', bytes, 'latin1', encoding) : Buffer.from(bytes, 'latin1');
}

export class TextEncoder {
  encode(text: string = ''): Uint8Array {
    return new Uint8Array(Buffer.from(text));
  }
}

export class TextDecoder {
  decode(bytes: ArrayLike<number> = []): string {
    return Buffer.from(bytes)
      .toString()
      .replace(/^\uFEFF/, '');
  }
}

export default { Buffer };
