import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { loopscope, scratchFolder } from '../../support/cli.ts';
import { servingReplay } from '../../support/replay-cli.ts';
import { jsonLines, toolSession } from '../../support/transcripts.ts';

const cwd = scratchFolder();
const KEY = `ghp_${'aB3'.repeat(12)}`;
const LOG = jsonLines(
  toolSession([
    ['Bash', { command: 'env' }, `${KEY} TICKET-12 kept-words`],
    ['Bash', { command: 'ls' }, 'late-words'],
  ]),
);
writeFileSync(join(cwd, 'log.jsonl'), LOG);
writeFileSync(join(cwd, 'empty.jsonl'), '');
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (line) => loopscope(line.split(' '), { cwd });
const holds = (name, words) => words.filter((word) => readFileSync(join(cwd, name), 'utf8').includes(word));

describe('export', () => {
  it('redacts by default, and keeps to the range', async () => {
    const { code, stdout } = await run(
      'export log.jsonl -o a.html --to 4 --hide TICKET-\\d+ --note 2=my-note',
    );
    expect([code, stdout]).toEqual([0, expect.stringContaining('Redacted 2 values')]);
    expect(holds('a.html', [KEY, 'TICKET-12', 'late-words', 'kept-words', 'my-note'])).toEqual([
      'kept-words',
      'my-note',
    ]);
  });

  it('keeps secrets only when told to', async () => {
    await run('export log.jsonl -o b.html --no-redact');
    expect(holds('b.html', [KEY])).toEqual([KEY]);
  });

  it('previews without writing', async () => {
    expect((await run('export log.jsonl -o c.html --preview')).stdout).toContain(KEY);
    expect(existsSync(join(cwd, 'c.html'))).toBe(false);
  });

  it('runs a lesson in the language asked for', async () => {
    await run('export read-readme --lang zh -o d.html');
    expect(holds('d.html', ['README 第一行'])).toHaveLength(1);
  });

  it.each([
    ['log.jsonl', '-o'],
    ['log.jsonl -o log.jsonl', 'the transcript itself'],
    ['log.jsonl -o x.html --from 5 --to 2', 'within 0 to 8'],
    ['log.jsonl -o x.html --from one', 'whole number'],
    ['log.jsonl -o x.html --note 40=late', 'step 40 is outside'],
    ['log.jsonl -o x.html --hide (', 'not valid'],
    ['log.jsonl -o x.html --hide a --no-redact', '--no-redact'],
    ['log.jsonl -o none/x.html', 'Cannot write'],
    ['empty.jsonl -o x.html', 'is empty'],
    ['none.jsonl -o x.html', 'no file or folder'],
    ['no-lesson -o x.html', 'read-readme'],
  ])('refuses %s', async (words, cause) => {
    const { code, stderr } = await run(`export ${words}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stderr).not.toContain('    at ');
    expect(existsSync(join(cwd, 'x.html'))).toBe(false);
    expect(readFileSync(join(cwd, 'log.jsonl'), 'utf8')).toBe(LOG);
  });
});

describe('open', () => {
  it('serves the files that it was given, to whoever has the token', async () => {
    const { link, stop } = await servingReplay([join(cwd, 'log.jsonl')]);
    const token = link.split('open=')[1];
    const get = (path) => fetch(new URL(`/opened/${path}`, link));
    try {
      expect(await (await get(`${token}/0`)).text()).toBe(LOG);
      for (const path of [`${token}/1`, 'other/0', 'other/list']) expect((await get(path)).status).toBe(404);
    } finally {
      stop();
    }
  });

  it('refuses what cannot be played before it serves anything', async () => {
    writeFileSync(join(cwd, 'huge.jsonl'), '');
    truncateSync(join(cwd, 'huge.jsonl'), 531e6);
    for (const [file, cause] of [
      ['empty', 'is empty'],
      ['none', 'no file'],
      ['huge', 'limit is 530 MB'],
    ])
      expect(await run(`open ${file}.jsonl --no-open --port 0`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(cause),
      });
  });
});
