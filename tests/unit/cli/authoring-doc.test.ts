import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loopscope, removeScratchFolders, scratchFolder, serving } from '../../support/cli.ts';

afterAll(removeScratchFolders);

/** Each fenced block, with the sentence before it. */
const BLOCK = /([^\n]*)\n\n```(\w+)\n(.*?)```/gs;

test('docs/authoring.md can be followed to the letter', async () => {
  const cwd = scratchFolder();
  const followed = [];
  for (const [, sentence, kind, content] of readFileSync('docs/authoring.md', 'utf8').matchAll(BLOCK)) {
    if (kind !== 'console') {
      const [, verb, path] = /(Replace|Add).*`([^`]+)`[^`]*:$/.exec(sentence);
      (verb === 'Add' ? appendFileSync : writeFileSync)(
        join(cwd, path),
        verb === 'Add' ? `\n${content}` : content,
      );
      continue;
    }
    const [command, ...shown] = content.trim().split('\n');
    const args = command.replace('$ loopscope ', '').split(' ');
    followed.push(args[0]);
    if (args[0] === 'serve') {
      const { url, stop } = await serving(args, { cwd });
      expect(await (await fetch(url)).text().finally(stop)).toContain('Which port?');
      continue;
    }
    const { code, stdout } = await loopscope(args, { cwd });
    expect(stdout).toContain(shown.join('\n'));
    expect(code).toBe(content.includes('FAIL') ? 1 : 0);
  }
  expect(followed).toEqual(['new', 'serve', 'check', 'check', 'check', 'build']);
}, 180_000);
