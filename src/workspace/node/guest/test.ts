import { launch, type AnyFunction } from './host.ts';
import { atEnd } from './main.ts';
import { Mocks } from './mock.ts';
import { HOOKS, newTest, partsOf, Test } from './test-runner.ts';
import { timers } from './timers.ts';

const file = new Test(launch.entry.split('/').at(-1) ?? '', {});
let current = file;

timers.setImmediate(() => file.drain());
atEnd.push(async () => {
  await file.finish();
  if (file.errors.length > 0) file.report();
});

function test(...args: unknown[]): Promise<void> {
  const done = current.add(newTest(args, current));
  // A suite's tests start only once it has declared them all, so it must not wait for one.
  return current === file ? done : Promise.resolve();
}

function describe(...args: unknown[]): Promise<void> {
  const { name, options, body } = partsOf(args);
  const parent = current;
  const suite = new Test(name, options, parent);
  current = suite;
  try {
    if (!options.skip)
      suite.declared = Promise.resolve(body({ name })).catch((error) => suite.errors.push(error));
  } catch (error) {
    suite.errors.push(error);
  }
  current = parent;
  const done = parent.add(suite);
  return parent === file ? done : Promise.resolve();
}

for (const declare of [test, describe]) {
  Object.assign(declare, {
    skip: (...args: unknown[]) => declare(...args, { skip: true }),
    todo: (...args: unknown[]) => declare(...args, { todo: true }),
    only: declare,
  });
}

export default Object.assign(test, {
  ...Object.fromEntries(
    HOOKS.map((kind) => [kind, (hook: AnyFunction) => void current.hooks[kind].push(hook)]),
  ),
  test,
  it: test,
  describe,
  suite: describe,
  mock: new Mocks(),
});
