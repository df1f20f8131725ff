import { readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const BUILD = 'dist/web';
const PROJECT = '/home/learner/project';

// Node has globals that a Web Worker lacks, so only the built worker shows that the tools run in the page.
test('the tools run in the built worker, and the shell loads only for Bash', async ({ page, context }) => {
  const loaded = [];
  await context.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url());
    loaded.push(pathname);
    return route.fulfill(
      pathname === '/' ? { contentType: 'text/html', body: '' } : { path: BUILD + pathname },
    );
  });
  await page.goto('http://localhost/');
  const script = readdirSync(`${BUILD}/assets`).find((name) => /^tool-worker-.*\.js$/.test(name));
  const worker = await page.evaluateHandle(async (url) => {
    const started = new Worker(url, { type: 'module' });
    await new Promise((resolve) => (started.onmessage = resolve));
    return started;
  }, `/assets/${script}`);

  const use = (name, input) =>
    worker.evaluate(
      async (target, { name, input, cwd }) => {
        const changes = {
          [`${cwd}/README.md`]: { kind: 'text', text: '# 你好' },
          [`${cwd}/.git/HEAD`]: { kind: 'text', text: 'ref: refs/heads/main\n' },
        };
        const web = [{ url: 'https://example.com/', title: 'Example', body: '<h1>例子</h1>' }];
        const session = { cwd, workingDirectories: [cwd], web };
        target.postMessage({
          job: 'tool',
          input: { name, input, session, extras: { mcpServers: [], customTools: [] } },
          changes,
          order: Object.keys(changes),
          startFiles: new Map(Object.entries(changes)),
        });
        const { data } = await new Promise<MessageEvent>((resolve) => (target.onmessage = resolve));
        return data.error ?? data.output.content;
      },
      { name, input, cwd: PROJECT },
    );

  const loadedAtStart = [...loaded];
  expect(await use('Read', { file_path: 'README.md' })).toBe('1\t# 你好');
  expect(loaded).toEqual(loadedAtStart);
  expect(await use('Bash', { command: 'gzip -k README.md; zcat README.md.gz' })).toBe('# 你好');
  expect(loaded.length).toBeGreaterThan(loadedAtStart.length);
  expect(await use('Bash', { command: 'touch a; git add a; git commit -qm 好; git log --format=%s' })).toBe(
    '好\nInitial commit',
  );
  expect(await use('Bash', { command: 'curl -s example.com' })).toBe('<h1>例子</h1>');
  expect(await use('WebFetch', { url: 'https://example.com', prompt: '' })).toContain('# 例子');
});
