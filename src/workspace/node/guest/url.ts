import { host } from './host.ts';
import { resolve } from './path.ts';

/** The parts of an address, to be read only. */
export class URL {
  declare readonly href: string;
  declare readonly pathname: string;

  constructor(url: unknown, base?: unknown) {
    Object.freeze(
      Object.assign(this, host('parseUrl', String(url), base === undefined ? null : String(base))),
    );
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

export const fileURLToPath = (url: unknown): string => decodeURIComponent(new URL(url).pathname);

export const pathToFileURL = (path: string): URL =>
  new URL(`file://${resolve(path).replace(/[%?#]/g, encodeURIComponent)}`);

export default { URL, fileURLToPath, pathToFileURL };
