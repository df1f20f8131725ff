import type { TestCounts } from '../contract.ts';
import assert from './assert.ts';
import { framesOf } from './errors.ts';
import { host, launch, type AnyFunction } from './host.ts';
import { indented, inspect } from './inspect.ts';
import { rescue } from './main.ts';
import { Mocks } from './mock.ts';
import { process } from './process.ts';
import { timers } from './timers.ts';

export const HOOKS = ['before', 'after', 'beforeEach', 'afterEach'] as const;

export interface TestOptions {
  skip?: unknown;
  todo?: unknown;
  timeout?: number;
}

const counts: TestCounts = { pass: 0, fail: 0, skipped: 0, todo: 0 };
const patterns = (launch.testNamePatterns ?? []).map((pattern) => new RegExp(pattern));

/** A test, a suite, or the file itself. Its children run one after another. */
export class Test {
  readonly hooks: Record<(typeof HOOKS)[number], AnyFunction[]> = {
    before: [],
    after: [],
    beforeEach: [],
    afterEach: [],
  };
  readonly errors: unknown[] = [];
  /** Suites declare their tests before any of them runs. */
  declared: unknown;
  private readonly stack = new Error().stack;
  private readonly mock = new Mocks();
  private readonly depth: number;
  private open!: () => void;
  private queue = new Promise<void>((resolve) => (this.open = resolve));
  private childFailed = false;
  private announced = false;

  constructor(
    readonly name: string,
    readonly options: TestOptions,
    readonly parent?: Test,
    /** Suites have none. */
    private readonly body?: AnyFunction,
  ) {
    this.depth = parent ? parent.depth + 1 : -1;
  }

  add(child: Test): Promise<void> {
    return (this.queue = this.queue.then(async () => {
      if (child.body && !child.isChosen()) return;
      await this.runHooks(this.hooks.before.splice(0));
      // A test whose suite could not be set up fails with it.
      if (this.errors.length > 0 && !this.body)
        child.errors.push('It did not run, because its suite failed.');
      await child.run();
    }));
  }

  /** Lets the children run, and waits for them. */
  async drain(): Promise<void> {
    this.open();
    for (let seen; seen !== this.queue;) await (seen = this.queue);
  }

  async finish(): Promise<void> {
    await this.drain();
    await this.runHooks(this.hooks.after.splice(0));
    this.mock.restoreAll();
  }

  report(): void {
    const { skip, todo } = this.options;
    const failed = this.errors.length > 0 || this.childFailed;
    const verdict = skip ? 'skipped' : todo ? 'todo' : failed ? 'fail' : 'pass';
    if (this.body || (verdict === 'fail' && !this.childFailed)) counts[verdict]++;
    else if (!this.announced && !skip && !failed) return;
    if (verdict === 'fail') {
      process.exitCode = 1;
      if (this.parent) this.parent.childFailed = true;
    }
    const reason = skip || todo;
    const note = reason ? ` # ${typeof reason === 'string' ? reason : skip ? 'SKIP' : 'TODO'}` : '';
    if (this.body || reason || this.errors.length > 0)
      this.print(`${skip ? '﹣' : failed ? '✖' : '✔'} ${this.name}${note}`);
    for (const error of this.errors) this.print(indented(this.explain(error), '  '));
    host('report', { tests: counts });
  }

  private async run(): Promise<void> {
    if (!this.options.skip) {
      await this.attempt(() => this.declared);
      const around = this.body && this.errors.length === 0 ? this.ancestors() : [];
      await this.runHooks(around.flatMap(({ hooks }) => hooks.beforeEach));
      this.open();
      if (this.body && this.errors.length === 0) await this.attempt(this.body, this.options.timeout);
      await this.drain();
      await this.runHooks(around.reverse().flatMap(({ hooks }) => hooks.afterEach));
      await this.finish();
    }
    this.report();
  }

  private async runHooks(hooks: AnyFunction[]): Promise<void> {
    for (const hook of hooks) await this.attempt(hook);
  }

  /** Ends when the function does, or when something goes wrong outside it while it runs. */
  private async attempt(action: AnyFunction, timeout?: number): Promise<void> {
    let timer;
    let fail!: (error: unknown) => void;
    try {
      await new Promise((resolve, reject) => {
        rescue.push((fail = reject));
        if (timeout) timer = timers.setTimeout(() => reject(`It took longer than ${timeout} ms.`), timeout);
        const done = (error: unknown): void => (error ? reject(error) : resolve(undefined));
        const returned = Promise.resolve(action(this.context(), done));
        returned.then(action.length < 2 ? resolve : undefined, reject);
      });
    } catch (error) {
      this.errors.push(error);
    }
    timers.clearTimeout(timer);
    rescue.splice(rescue.indexOf(fail), 1);
  }

  private context(): object {
    return {
      ...Object.fromEntries(
        HOOKS.map((kind) => [kind, (hook: AnyFunction) => void this.hooks[kind].push(hook)]),
      ),
      name: this.name,
      assert,
      mock: this.mock,
      test: (...args: unknown[]) => this.add(newTest(args, this)),
      skip: (reason?: string) => void (this.options.skip = reason ?? true),
      todo: (reason?: string) => void (this.options.todo = reason ?? true),
      diagnostic: (message: string) => this.print(`ℹ ${message}`),
    };
  }

  private ancestors(): Test[] {
    return this.parent ? [...this.parent.ancestors(), this.parent] : [];
  }

  private isChosen(): boolean {
    const names = [...this.ancestors().slice(1), this].map(({ name }) => name);
    return (
      patterns.length === 0 ||
      patterns.some((pattern) => [...names, names.join(' ')].some((name) => pattern.test(name)))
    );
  }

  /** A failure that does not say where it happened gets the place of its test. */
  private explain(error: unknown): string {
    const text = typeof error === 'string' ? error : inspect(error);
    return /^ {4}at /m.test(text) ? text : [text, ...framesOf(this.stack).slice(0, 1)].join('\n');
  }

  private print(text: string): void {
    for (const ancestor of this.ancestors().slice(1)) {
      if (!ancestor.announced) host('print', 'stdout', `${'  '.repeat(ancestor.depth)}▶ ${ancestor.name}\n`);
      ancestor.announced = true;
    }
    host('print', 'stdout', `${indented(text, '  '.repeat(Math.max(0, this.depth)))}\n`);
  }
}

/** A name, options and a function, each of which may be left out. */
export function partsOf(args: unknown[]): { name: string; options: TestOptions; body: AnyFunction } {
  const body = args.find((arg) => typeof arg === 'function') as AnyFunction | undefined;
  const name =
    (args.find((arg) => typeof arg === 'string') as string | undefined) ?? (body?.name || '<anonymous>');
  const options = Object.assign({}, ...args.filter((arg) => typeof arg === 'object'));
  return { name, options, body: body ?? (() => undefined) };
}

export function newTest(args: unknown[], parent: Test): Test {
  const { name, options, body } = partsOf(args);
  return new Test(name, options, parent, body);
}
