import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { threadWorkspace } from '../../../src/cli/workspace.ts';
import { PROJECT } from '../../../src/log/files.ts';
import { JobStopped } from '../../../src/workspace/client.ts';
import { harness } from '../../support/harness.ts';

const SLOW_REGEX = '(a+)+$';
const NEAR_MATCH = `${'a'.repeat(60)}!`;
let folder, workspace;

// Built under node_modules, where the worker finds its packages.
beforeAll(async () => {
  mkdirSync('node_modules/.cache', { recursive: true });
  folder = mkdtempSync('node_modules/.cache/worker-');
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: 'src/cli/tool-worker.ts', outDir: folder },
  });
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  workspace = threadWorkspace(pathToFileURL(`${folder}/tool-worker.js`));
}, 60_000);

afterAll(() => {
  workspace?.close();
  rmSync(folder, { recursive: true });
});

test.each([
  'while true; do :; done',
  'node -e "for (;;);"',
  `node -e "/${SLOW_REGEX.replace('$', '\\$')}/.test('${NEAR_MATCH}')"`,
])('%s is stopped, and the loop goes on', async (command) => {
  const { bash } = harness({ 'a.txt': 'kept' }, {}, workspace);
  expect(await bash(command, { timeout: 2000 })).toMatchObject({
    isError: true,
    details: { failure: 'timeout' },
  });
  expect((await bash('cat a.txt')).content).toBe('kept');
});

test.each(['f() { f; }; f', "awk 'BEGIN { while (1); }'", 'x=a; while true; do x=$x$x; done'])(
  '%s ends in an error',
  async (command) => expect((await harness({}, {}, workspace).bash(command)).isError).toBe(true),
);

test('a regular expression that would backtrack for ever gets its answer from Grep and grep', async () => {
  const { use, bash } = harness({ 'a.txt': NEAR_MATCH }, {}, workspace);
  expect((await use('Grep', { pattern: SLOW_REGEX })).content).toBe('No matches.');
  expect((await bash(`grep -cE '${SLOW_REGEX}' a.txt`)).content).toBe('0');
});

test('a job that blocks its thread is killed, and what it wrote is gone', async () => {
  const { run, bash } = harness({ 'a.txt': 'kept' }, {}, workspace);
  const { files } = run.state;
  const request = { command: 'rm a.txt; node -e "for (;;);"', cwd: PROJECT, web: [], timeoutMs: 600_000 };
  await expect(
    workspace.run('shell', request, { files, startFiles: files, timeoutMs: 1500 }),
  ).rejects.toThrow(JobStopped);
  expect((await bash('cat a.txt')).content).toBe('kept');
});

test("an endless pattern in a custom tool's schema is stopped", async () => {
  const input_schema = { type: 'object', properties: { text: { type: 'string', pattern: SLOW_REGEX } } };
  const customTools = [{ name: 'Slow', description: '', input_schema, code: 'export default () => "";' }];
  const outcome = await harness({}, { customTools }, workspace).use('Slow', { text: NEAR_MATCH });
  expect(outcome).toMatchObject({ isError: true, content: expect.stringContaining('took too long') });
});
