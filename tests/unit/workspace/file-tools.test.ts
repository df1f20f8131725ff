import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROJECT, textAt } from '../../../src/log/files.ts';
import { applyEdit } from '../../../src/tools/edit.ts';
import { harness } from '../../support/harness.ts';

const textOf = ({ run }, path) => textAt(run.state.files, `${PROJECT}/${path}`);

describe('Read', () => {
  const files = {
    'a.txt': 'one\ntwo\nthree\n',
    'windows.txt': '\uFEFFone\r\ntwo',
    'data.bin': 'x',
    'src/b.ts': '',
  };

  test.each([
    [{ file_path: 'a.txt' }, '1\tone\n2\ttwo\n3\tthree\n4\t'],
    [{ file_path: `${PROJECT}/src/../a.txt`, offset: 2, limit: '1' }, '2\ttwo'],
    [{ file_path: '~/project/windows.txt' }, '1\tone\n2\ttwo'],
    [{ file_path: 'src/b.ts' }, 'The file is empty.'],
  ])('%j', async (input, content) => {
    expect(await harness(files).use('Read', input)).toMatchObject({ content, isError: false });
  });

  test.each([
    [{ file_path: 'nope' }, 'not_found'],
    [{ file_path: 'a.txt/inside' }, 'not_found'],
    [{ file_path: 'src' }, 'not_a_file'],
    [{ file_path: 'a.txt', limit: 0 }, 'invalid_input'],
    [{ file_path: 7 }, 'invalid_input'],
  ])('%j fails', async (input, failure) => {
    expect(await harness(files).use('Read', input)).toMatchObject({ isError: true, details: { failure } });
  });

  test('a long file gives a partial view, which does not count as reading it', async () => {
    const { use } = harness({ 'long.txt': 'some words on a line\n'.repeat(10_000) });
    expect((await use('Read', { file_path: 'long.txt' })).content).toContain('PARTIAL view');
    expect((await use('Write', { file_path: 'long.txt', content: '' })).details.failure).toBe('not_read_yet');
  });
});

describe('Write and Edit', () => {
  test('an existing file must be read first, and a new one need not', async () => {
    const h = harness({ 'a.txt': 'old\n' });
    const edit = { file_path: 'a.txt', old_string: 'old', new_string: '$& new' };
    expect((await h.use('Edit', edit)).details.failure).toBe('not_read_yet');
    expect((await h.use('Write', { file_path: 'a.txt', content: '' })).details.failure).toBe('not_read_yet');
    await h.use('Write', { file_path: 'new/deep/b.txt', content: 'b' });
    await h.use('Read', { file_path: 'a.txt' });
    await h.use('Edit', edit);
    expect([textOf(h, 'a.txt'), textOf(h, 'new/deep/b.txt')]).toEqual(['$& new\n', 'b']);
  });

  test('writing beneath a file fails and loses nothing', async () => {
    const h = harness({ 'a.txt': 'kept' });
    expect(await h.use('Write', { file_path: 'a.txt/b', content: '' })).toMatchObject({
      isError: true,
      changes: {},
    });
    expect((await h.bash('cat a.txt')).content).toBe('kept');
  });

  test.each([
    ['a a', { old_string: 'a', new_string: 'b' }, 'many_matches'],
    ['a b', { old_string: 'a  b', new_string: 'c' }, 'no_match'],
    ['a', { old_string: 'a', new_string: 'a' }, 'no_change'],
    ['a', { old_string: '', new_string: 'b' }, 'already_exists'],
  ])('%j with %j fails', (text, input, failure) => {
    expect(applyEdit(text, input).details.failure).toBe(failure);
  });

  test('a Windows file keeps its mark and its line ends', () => {
    expect(applyEdit('\uFEFFa\r\nb\r\n', { old_string: 'a', new_string: 'x\ny' })).toBe(
      '\uFEFFx\r\ny\r\nb\r\n',
    );
  });

  test('a unique match is replaced literally, and nothing else changes', () => {
    const property = fc.property(fc.string(), fc.string(), fc.string(), (before, after, new_string) => {
      expect(applyEdit(`${before}§${after}`, { old_string: '§', new_string })).toBe(
        before + new_string + after,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('Glob and Grep', () => {
  const files = {
    '.gitignore': 'dist/\n*.log\n',
    'run.log': 'greet\n',
    'dist/out.js': 'greet\n',
    'src/a.ts': 'one\ngreet()\nthree\nfour\nGreet()\n',
    'src/lib/b.js': '// 你好 greet\n',
  };
  const linesOf = async (name, input) =>
    (await harness(files).use(name, input)).content
      .split('\n')
      .filter((line) => line && !line.startsWith('Found '));

  test.each([
    [{ pattern: '*.js' }, ['dist/out.js', 'src/lib/b.js']],
    [{ pattern: './src/*.{ts,js}' }, ['src/a.ts']],
    [{ pattern: '*', path: 'src/lib' }, ['src/lib/b.js']],
    [{ pattern: `${PROJECT}/src/**/*.js` }, ['src/lib/b.js']],
  ])('Glob %j', async (input, lines) => expect(await linesOf('Glob', input)).toEqual(lines));

  test.each([
    [{ pattern: 'greet' }, ['src/a.ts', 'src/lib/b.js']],
    [{ pattern: 'greet', path: 'dist' }, ['dist/out.js']],
    [{ pattern: 'greet', glob: '*.{js,log}' }, ['run.log', 'src/lib/b.js']],
    [{ pattern: 'greet', glob: '!*.ts' }, ['src/lib/b.js']],
    [{ pattern: 'greet', '-i': true, output_mode: 'count' }, ['src/a.ts:2', 'src/lib/b.js:1']],
    [{ pattern: 'greet', output_mode: 'content', head_limit: 1 }, ['src/a.ts:2:greet()']],
    [{ pattern: '\\w+ [\\w]+$', output_mode: 'content', '-o': true }, ['src/lib/b.js:1:你好 greet']],
    [
      { pattern: 'reet', path: 'src/a.ts', output_mode: 'content', '-B': 1 },
      ['1-one', '2:greet()', '--', '4-four', '5:Greet()'],
    ],
    [
      { pattern: 'three\\nfour', multiline: true, output_mode: 'content' },
      ['src/a.ts:3:three', 'src/a.ts:4:four'],
    ],
    [{ pattern: 'on[^\\n]' }, ['src/a.ts']],
  ])('Grep %j', async (input, lines) => expect(await linesOf('Grep', input)).toEqual(lines));

  test.each(['greet(', '(?<=a)b', 'three\\nfour'])('Grep refuses %s', async (pattern) => {
    expect((await harness(files).use('Grep', { pattern })).details.failure).toBe('bad_pattern');
  });
});
