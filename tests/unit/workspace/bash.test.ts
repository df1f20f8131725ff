import { describe, expect, test } from 'vitest';
import { PROJECT, textAt } from '../../../src/log/files.ts';
import { harness } from '../../support/harness.ts';

const FILES = {
  'pets.txt': 'cat\ndog\ncat\n',
  '指南.md': '你好\n',
  'src/a.ts': 'export {}\n',
  'src/lib/b.ts': '',
};
const bash = (command, more) => harness(FILES).bash(command, more);

describe('the shell', () => {
  // The expected output is that of GNU bash and coreutils.
  test.each([
    ['echo e >&2; echo o; echo e2 >&2', 'e\no\ne2'],
    ['x=$(cat nope 2>/dev/null); cat nope 2>/dev/null | wc -l; echo "[$x]"', '0\n[]'],
    ['cat 指南.md 没有; true', '你好\ncat: 没有: No such file or directory'],
    ['sort pets.txt | uniq -c', '      2 cat\n      1 dog'],
    ["printf 'b\\nC\\na\\n' | sort", 'C\na\nb'],
    ['echo a b | xargs -n1 | xargs -I{} echo "<{}>"', '<a>\n<b>'],
    ['ln -s pets.txt link; mv link moved; readlink moved; wc -l pets.txt', 'pets.txt\n3 pets.txt'],
    ['mkdir d; touch d/a d/b; mv d/a d/b; rm d/b; rmdir d && echo gone', 'gone'],
    ['seq 3 | paste -sd,', '1,2,3'],
    ["export A=1; env B='2 2' sh -c 'echo $A $B'", '1 2 2'],
    ['echo */ src/*/', 'src/ src/lib/'],
    ['grep -r export .; grep -r export src/', './src/a.ts:export {}\nsrc/a.ts:export {}'],
    ['sed -i.bak 2d pets.txt; cat pets.txt.bak | wc -l', '3'],
    ['echo x | tee /dev/null > /dev/null; cat /dev/null; echo end', 'end'],
    ['{ echo x > no/such/file; } 2>/dev/null || echo failed', 'failed'],
    ['ln -s pets.txt link; rm link; cp -r src copy; mv copy moved; ls moved pets.txt | wc -l', '5'],
    ['printf \'#!/usr/bin/env bash\\njq -r ".$1"\' > s; chmod +x s; echo \'{"a":"好"}\' | ./s a', '好'],
    ["printf '#!/usr/bin/env node\\nconsole.log(6 * 7)' > s; chmod +x s; ./s", '42'],
    ['timeout 1 sleep 5 2>/dev/null; echo $?; timeout 5 echo in time', '124\nin time'],
  ])('%s', async (command, content) =>
    expect(await bash(command)).toMatchObject({ content, isError: false }),
  );

  test.each([
    ['exit 3', 'Exit code 3'],
    ['cat nope', 'Exit code 1\ncat: nope: No such file or directory'],
    ['cat src', 'Exit code 1\ncat: src: Is a directory'],
    ['ruby -v', 'Exit code 127\nbash: ruby: command not found'],
    ['./pets.txt', 'Exit code 126\nbash: ./pets.txt: Permission denied'],
    [
      "printf '#!/usr/bin/perl\\necho no' > s; chmod +x s; ./s",
      'Exit code 127\nbash: perl: command not found',
    ],
    ['grep cat nope', 'Exit code 2\ngrep: nope: No such file or directory'],
    ['grep -q cat pets.txt && false', 'Exit code 1'],
  ])('%s fails', async (command, content) =>
    expect(await bash(command)).toMatchObject({ content, isError: true }),
  );

  test.each(['grep zebra pets.txt', 'cat pets.txt | grep zebra', 'diff pets.txt 指南.md', '[ -f nope ]'])(
    'exit code 1 from %s is an answer',
    async (command) => expect((await bash(command)).isError).toBe(false),
  );

  test('leaves nothing of its own in the files', async () => {
    expect((await bash('ls /usr/bin > /dev/null; which ls; echo x > /dev/stderr')).changes).toEqual({});
  });

  test('binary files and the executable bit survive from call to call', async () => {
    const { bash } = harness(FILES);
    await bash("gzip 指南.md; echo 'zcat 指南.md.gz' > show; chmod +x show");
    expect((await bash('./show')).content).toBe('你好');
  });

  test('only sleep moves the clock', async () => {
    expect((await bash('date +%T; sleep 90; date +%T; date -d yesterday +%F')).content).toBe(
      '09:00:00\n09:01:30\n2026-01-04',
    );
  });

  test('sleeping past the timeout stops the command and keeps its output', async () => {
    expect(await bash('while true; do echo tick; sleep 1; done', { timeout: 2500 })).toMatchObject({
      content: 'The command was stopped after 2.5 s on the simulated clock.\ntick\ntick\ntick',
      details: { failure: 'timeout' },
    });
  });
});

describe('from call to call', () => {
  test('the folder lasts and variables do not', async () => {
    const { bash } = harness(FILES);
    await bash('cd src; export A=1');
    expect((await bash('echo "$PWD [$A]"')).content).toBe(`${PROJECT}/src []`);
  });

  test.each(['cd /tmp', 'cd src && false', 'mkdir gone; cd gone; rmdir ../gone'])(
    'after %s the shell is in the project',
    async (command) => {
      const { bash } = harness(FILES);
      await bash(command);
      expect((await bash('pwd')).content).toBe(PROJECT);
    },
  );

  test.each([
    ['cat pets.txt', true],
    ['head -n 1 "pets.txt"', true],
    ["sed -n '1,2p' pets.txt", true],
    ['grep dog pets.txt', true],
    ['cat pets.txt | head', false],
    ['cat pets.txt > copy', false],
    ['cat pets.txt 指南.md', false],
    ['wc -l pets.txt', false],
  ])('%s counts as a read: %s', async (command, counts) => {
    const { bash, use } = harness(FILES);
    await bash(command);
    expect((await use('Edit', { file_path: 'pets.txt', old_string: 'dog', new_string: 'fox' })).isError).toBe(
      !counts,
    );
  });

  test('a file is marked as shown only when some of it is', async () => {
    expect((await bash('grep -n dog pets.txt | head; wc -l 指南.md')).details.shown).toEqual([
      `${PROJECT}/pets.txt`,
    ]);
  });

  test.each([
    ['cat pet*', ['pets.txt']],
    ['cat *.md src/*.ts', ['指南.md', 'src/a.ts']],
    ['grep -rn export .', ['src/a.ts']],
    ['ls *.txt; echo cat', undefined],
    ['wc -l *.txt; grep -rl export .', undefined],
  ])('%s shows %j', async (command, names) => {
    expect((await bash(command)).details.shown).toEqual(names?.map((name) => `${PROJECT}/${name}`));
  });
});

describe('long output', () => {
  test('of a success goes into a file', async () => {
    const { bash, run } = harness();
    const { content } = await bash('seq 20000');
    const [path] = /\/tmp\/\S+txt/.exec(content);
    expect(content.length).toBeLessThan(2200);
    expect(textAt(run.state.files, path)).toMatch(/^1\n2\n.*\n20000\n$/s);
  });

  test('of a failure keeps its two ends', async () => {
    const { content } = await bash('seq 20000; false');
    expect(content.length).toBeLessThan(10_100);
    expect(content).toMatch(/^Exit code 1\n1\n.*characters left out.*\n20000$/s);
  });
});
