import type { Volume } from 'memfs';
import { dirname } from 'pathe';
import { fieldsOf } from '../../log/messages.ts';
import { compile, toCommonJs, type Compiled } from './compile.ts';
import type { Program } from './contract.ts';
import { findUp, readJson, readText } from './resolve.ts';

const GUEST_SOURCES = import.meta.glob<string>('./guest/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const guestFunctions = new Map<string, string>();

/** A file of guest/, as the source of a function that fills its exports. */
export function guestFunction(file: string): string {
  const code =
    guestFunctions.get(file) ??
    `(function (exports, require, bridge) {${toCommonJs(GUEST_SOURCES[`./guest/${file.slice(2)}`] ?? '', true)}\n})`;
  guestFunctions.set(file, code);
  return code;
}

/** The program's own modules, each compiled once. */
export class Modules {
  private readonly compiled = new Map<string, Compiled>();

  constructor(
    private readonly volume: Volume,
    private readonly program: Program,
  ) {}

  get(path: string): Compiled {
    const module = this.compiled.get(path) ?? this.read(path);
    this.compiled.set(path, module);
    return module;
  }

  /** The source of a function that `require` can call. */
  asFunction(path: string): string {
    const { code, isModule } = this.get(path);
    const body = isModule ? toCommonJs(code) : code;
    // Two functions, so that a module may declare its own `require` or `__dirname`.
    return `((exports, require, module, __filename, __dirname) => function () {${body}\n})`;
  }

  private read(path: string): Compiled {
    const { volume, program } = this;
    if (path === program.entry && program.source !== undefined)
      return compile(program.source, path, undefined);
    if (path.endsWith('.json')) {
      const text = JSON.stringify(readJson(volume, path));
      return { code: `module.exports = JSON.parse(${JSON.stringify(text)})`, isModule: false };
    }
    const manifest = findUp(volume, dirname(path), 'package.json');
    return compile(readText(volume, path), path, manifest && fieldsOf(readJson(volume, manifest)).type);
  }
}
