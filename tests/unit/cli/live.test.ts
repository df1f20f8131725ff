import { expect, test } from 'vitest';
import { readRunFile } from '../../../src/log/run-file.ts';
import { loopscope } from '../../support/cli.ts';
import { mockApi, read } from '../../support/mock-api-run.ts';
import { MOCK_KEY } from '../../support/mock-api.ts';

/** The built command against the mock, with nothing in its environment but the key. */
function runLive(api, key, ...more) {
  const args = ['run', 'fix-typo', '--live', '--base-url', api.url, '--model', 'claude-opus-5-6', ...more];
  return loopscope(args, { env: { ANTHROPIC_API_KEY: key } });
}

test('a live model drives a lesson, and its run file holds no key', async () => {
  const api = await mockApi();
  api.queue({ thinking: 'Look first.', calls: [read('src/index.ts')] }, { text: `Seen ${MOCK_KEY}.` });
  const { code, stdout } = await runLive(api, MOCK_KEY, '--prompt', 'Have a look.', '--json');
  expect([code, api.violations]).toEqual([0, []]);
  expect(api.bodies()[1].model).toBe('claude-opus-5-6');
  expect(JSON.stringify(api.bodies()[1].messages)).toMatch(/Have a look.*recieve/);
  const replies = readRunFile(stdout).events.filter(({ driver }) => driver === 'live');
  expect(replies.at(-1).reply.content).toEqual([{ type: 'text', text: 'Seen [key].' }]);
  expect(stdout).not.toContain(MOCK_KEY);
});

test('a refused key is a plain message and exit code 1', async () => {
  const { code, stderr } = await runLive(await mockApi(), 'not-the-key');
  expect([code, stderr]).toEqual([1, expect.stringContaining('The key is not valid.')]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
