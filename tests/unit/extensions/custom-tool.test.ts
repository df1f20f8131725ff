import { expect, test } from 'vitest';
import { textFiles } from '../../../src/log/files.ts';
import { harness } from '../../support/harness.ts';

const input_schema = { type: 'object', properties: { file: { type: 'string' } }, required: ['file'] };
const withTool = (code, setup = {}) =>
  harness(
    { 'a.txt': 'one two' },
    { customTools: [{ name: 'Count', description: 'Counts.', input_schema, code }], ...setup },
  );

test('the code gets the input and the files, and the model only the schema', async () => {
  const { use, eventsOf } = withTool(`import fs from 'node:fs';
    export default async ({ file }) => { fs.writeFileSync('seen', file); return { words: fs.readFileSync(file, 'utf8').split(' ').length } }`);
  expect(await use('Count', { file: 'a.txt' })).toEqual({
    content: '{"words":2}',
    isError: false,
    changes: textFiles({ seen: 'a.txt' }),
  });
  const [{ preamble: first }] = eventsOf('run_started');
  const { tools } = eventsOf('request_sent')[0].preamble ?? first;
  expect(tools.at(-1)).toEqual({ name: 'Count', description: 'Counts.', input_schema });
  expect((await use('Count', {})).details.failure).toBe('invalid_input');
});

test.each([
  [`export default () => 'text'`, 'text'],
  ['export default () => {}', '(no result)'],
  [`export default () => { console.log('note'); return 0 }`, 'note\n0'],
  [`module.exports = ({ file }) => file`, 'x'],
])('%s', async (code, content) => {
  expect(await withTool(code).use('Count', { file: 'x' })).toMatchObject({ content, isError: false });
});

test.each([
  [`export default () => {\n throw new Error('no') }`, 'failed', /Error: no\n.*\[Count]:2/],
  ['export default () => {\n\n ) }', 'failed', /SyntaxError.*\n.*\[Count]:3/],
  ['export const a = 1', 'failed', /must export a function/],
  ['export default () => new Promise(() => {})', 'failed', /nothing will ever settle/],
  ['export default () => { const a = {}; a.a = a; return a }', 'failed', /circular/],
  ['export default () => { for (;;); }', 'timeout', /ran out of time/],
])('%s fails plainly', async (code, failure, words) => {
  expect(await withTool(code).use('Count', { file: 'x' })).toMatchObject({
    content: expect.stringMatching(words),
    details: { failure },
  });
});

test('it asks for permission by name', async () => {
  const decision = async (flags) => {
    const { use, eventsOf } = withTool('export default () => 1', { mode: 'default', flags });
    await use('Count', { file: 'x' });
    return eventsOf('permission_decided')[0].verdict.decision;
  };
  expect([await decision({}), await decision({ allowedTools: ['Count'] })]).toEqual(['ask', 'allow']);
});
