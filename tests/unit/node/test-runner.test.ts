import assert from 'node:assert';
import { describe, expect, test } from 'vitest';
import { harness } from '../../support/harness.ts';

const HEAD = `import { test, describe, it, before, after, beforeEach, afterEach, mock } from 'node:test'; import assert from 'node:assert/strict';\n`;
const report = async (code, flags = '') =>
  (await harness({ 'a.test.js': HEAD + code }).bash(`node --test ${flags}`)).content;

test('a failing TypeScript test names its line, and passes once the bug is fixed', async () => {
  const { bash } = harness({
    'package.json': '{"name":"shop","version":"1.0.0","type":"module","scripts":{"test":"node --test"}}',
    'src/sum.ts': 'export const sum = (a: number, b: number): number => a - b;\n',
    'test/sum.test.ts': `${HEAD}import { sum } from '../src/sum.ts';\ninterface Unused {\n  a: 1;\n}\ntest('adds', () => {\n  assert.equal(sum(1, 2), 3);\n});\n`,
  });
  expect((await bash('npm test')).content).toMatchInlineSnapshot(`
    "Exit code 1
    > shop@1.0.0 test
    > node --test

    ✖ adds
      AssertionError: The values are not strictly equal
      expected: 3
      actual:   -1
          at test/sum.test.ts:7
    ℹ tests 1
    ℹ pass 0
    ℹ fail 1"
  `);
  await bash(`sed -i 's/a - b/a + b/' src/sum.ts`);
  expect(await bash('npm test --silent')).toMatchObject({
    isError: false,
    content: '✔ adds\nℹ tests 1\nℹ pass 1\nℹ fail 0',
  });
});

test('suites, hooks, subtests, skip and todo', async () => {
  const code = `const seen = []; const note = (word) => () => { seen.push(word) };
    after(() => console.log(seen.join(' ')));
    describe('suite', () => {
      it('one', note('one'));
      before(note('before')); after(note('after')); beforeEach(note('(')); afterEach(note(')'));
      it.skip('two', note('never'));
      it.todo('three', () => assert.fail('later'));
    });
    test('parent', async (t) => { await t.test('child', (t, done) => setTimeout(done, 9000)); });
    test('mocks', () => { const f = mock.fn(() => 1); f(2); assert.deepEqual(f.mock.calls[0].arguments, [2]); });`;
  expect(await report(code)).toMatchInlineSnapshot(`
    "▶ suite
      ✔ one
      ﹣ two # SKIP
      ✖ three # TODO
        AssertionError: later
            at a.test.js:8
    ▶ parent
      ✔ child
    ✔ parent
    ✔ mocks
    before ( one ) ( ) after
    ℹ tests 6
    ℹ pass 4
    ℹ fail 0
    ℹ skipped 1
    ℹ todo 1"
  `);
});

test.each([
  [`test('x', () => new Promise(() => {}))`, 'nothing will ever settle'],
  [`test('x', { timeout: 5 }, () => new Promise((done) => setTimeout(done, 50)))`, 'longer than 5 ms'],
  [`test('x', (t, done) => { setTimeout(() => assert.equal(1, 2)) })`, 'at a.test.js:2'],
  [`test('x', async () => {\nawait assert.rejects(async () => {}) })`, 'at a.test.js:3'],
  [`test('x', () => { assert.rejects(async () => {}) })`, 'An error was expected'],
  [`test('x', async (t) => { await t.test('y', () => { throw 7 }) })`, '7'],
  [`describe('x', () => { throw new Error('early') })`, 'early'],
  [`describe('x', () => { before(() => { throw new Error('setup') }); it('y', () => {}) })`, 'setup'],
  [`after(() => { throw new Error('teardown') }); test('x', () => {})`, 'teardown'],
  [`test('x', () => {`, 'SyntaxError'],
])('a failure is never lost: %s', async (code, words) => {
  const content = await report(code);
  expect(content).toMatch(/^Exit code 1\n[^]*ℹ fail [1-9]/);
  expect(content).toContain(words);
});

test('tests are chosen by name, file, folder or glob', async () => {
  expect(
    await report(`test('ab', () => {}); test('cd', () => assert.fail())`, '--test-name-pattern=^a'),
  ).toContain('ℹ tests 1\nℹ pass 1');
  const one = `${HEAD}test('t', () => {})`;
  const { bash } = harness({
    'test/a.js': one,
    'src/b.test.ts': one,
    'src/c.js': 'throw 1',
    'node_modules/d.test.js': one,
  });
  for (const [target, count] of [
    ['', 2],
    ['src', 1],
    ['test/a.js', 1],
    [`'**/*.test.ts'`, 1],
  ])
    expect((await bash(`node --test ${target}`)).content).toContain(`ℹ tests ${count}\nℹ pass ${count}`);
  expect((await bash('node --test gone')).content).toContain("Could not find 'gone'");
  expect((await bash('node test/a.js')).content).toContain('ℹ pass 1');
});

test("assert agrees with Node's own", async () => {
  const values = [
    '1',
    `'1'`,
    'NaN',
    '-0',
    '0',
    'null',
    'undefined',
    '[1]',
    `['1']`,
    '[]',
    '{}',
    '{a:undefined}',
    '{a:{b:1}}',
    '{a:{b:2}}',
    'Object.create(null)',
    'new Date(1)',
    'new Date(2)',
    '/a/',
    '/a/g',
    'new Set([1,2])',
    'new Set([2,1])',
    'new Map([[1,{}]])',
    'new Map([[1,[]]])',
    `new Error('a')`,
    `new Error('b')`,
    'new Uint8Array(1)',
  ];
  const table = `['strictEqual', 'deepEqual', 'deepStrictEqual'].flatMap((name) => [${values}].map((a) => [${values}].map((b) => {
    try { assert[name](a, b); return 'y' } catch { return '.' } }).join(''))).join('\\n')`;
  const { content } = await harness({
    'a.js': `const assert = require('assert'); console.log(${table})`,
  }).bash('node a.js');
  expect(content).toBe(new Function('assert', `return ${table}`)(assert));
});

describe('npm', () => {
  const scripts = {
    prego: 'echo pre',
    go: 'node -p "process.argv.slice(1).join()" --',
    postgo: 'pwd',
    bad: 'exit 3',
    postbad: 'echo never',
    loop: 'npm run -s loop',
  };
  const project = () =>
    harness({
      'package.json': JSON.stringify({ scripts }),
      'src/a': '',
      'node_modules/.bin/hi': 'console.log("hi")',
    });

  test('runs pre and post scripts in the package folder, with arguments for the main one', async () => {
    expect((await project().bash(`cd src && npm run -s go -- --a "b c'"`)).content).toBe(
      "pre\n--a,b c'\n/home/learner/project",
    );
  });

  test('npx runs what the repo carries', async () =>
    expect((await project().bash('npx hi')).content).toBe('hi'));

  test.each([
    ['npm run -s bad', /^Exit code 3$/],
    ['npm test', /Missing script: "test"/],
    ['npm run constructor', /Missing script/],
    ['npm install left-pad', /no network or package registry/],
    ['npx vitest', /"vitest" is not installed/],
    ['cd /tmp && npm test', /no package.json/],
    ['echo { > package.json; npm test', /package.json is not valid JSON/],
    ['npm run -s loop', /^Exit code/],
  ])('%s fails plainly', async (command, words) => {
    expect(await project().bash(command)).toMatchObject({
      isError: true,
      content: expect.stringMatching(words),
    });
  });
});
