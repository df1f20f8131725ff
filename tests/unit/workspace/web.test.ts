import { expect, test } from 'vitest';
import { harness } from '../../support/harness.ts';

const web = [
  {
    url: 'https://docs.example.com/guide',
    title: 'Install guide',
    body: '<h1>安装指南</h1><p>Run <b>setup</b>.</p>',
  },
  {
    url: 'https://api.example.org/v1',
    title: 'API',
    body: '{"step":"install"}',
    contentType: 'application/json',
  },
  { url: 'https://docs.example.com/old', title: '', body: '', redirectTo: '/guide' },
  { url: 'https://docs.example.com/away', title: '', body: '', redirectTo: 'https://api.example.org/v1' },
  { url: 'https://docs.example.com/loop', title: '', body: '', redirectTo: '/loop' },
  { url: 'https://docs.example.com/gone', title: 'Install', body: 'Gone', status: 404 },
];
const use = (name, input) => harness({}, { web }).use(name, input);

test.each([
  ['curl -s https://api.example.org/v1 | jq -r .step', 'install'],
  ['curl -sL docs.example.com/away', '{"step":"install"}'],
  ['curl -s -o /dev/null -w "%{http_code}" https://docs.example.com/old', '302'],
  ['curl -s -o page https://docs.example.com/guide; grep -o 安装 page', '安装'],
  ['curl -sf https://docs.example.com/gone; echo $?', '22'],
])('%s', async (command, content) => {
  expect(await use('Bash', { command })).toMatchObject({ content, details: { canned: true } });
});

test('curl says that any other address is out of reach, even when told to be silent', async () => {
  expect((await use('Bash', { command: 'curl -s https://example.net' })).content).toMatch(
    /^Exit code 6\n.*canned web/,
  );
});

test.each([
  ['http://docs.example.com/guide/#top', false, /# 安装指南\n\nRun \*\*setup\*\*.*second model/s],
  ['https://docs.example.com/old', false, '# 安装指南'],
  ['https://docs.example.com/away', false, 'redirects to another host: https://api.example.org/v1'],
  ['https://docs.example.com/loop', true, 'more than 10 times'],
  ['https://docs.example.com/gone', true, 'status 404'],
  ['https://example.net/', true, 'canned web'],
])('WebFetch %s', async (url, isError, content) => {
  const outcome = await use('WebFetch', { url, prompt: 'How?' });
  expect(outcome).toMatchObject({ isError, details: { canned: true } });
  expect(outcome.content).toMatch(content);
});

test.each([
  ['http://localhost/', 'local addresses'],
  ['ftp://docs.example.com/guide', 'only web addresses'],
  ['guide', '`url` does not match the pattern'],
  ['https://', 'is not a valid address'],
])('WebFetch refuses %s', async (url, reason) => {
  expect((await use('WebFetch', { url, prompt: '' })).content).toContain(reason);
});

test.each([
  [{ query: 'how to install' }, ['docs.example.com', 'api.example.org']],
  [{ query: '怎么安装' }, ['docs.example.com']],
  [{ query: 'install', allowed_domains: ['example.org'] }, ['api.example.org']],
  [{ query: 'install', blocked_domains: ['example.org'] }, ['docs.example.com']],
  [{ query: 'zebra' }, []],
])('WebSearch %j', async (input, hosts) => {
  const { content, details } = await use('WebSearch', input);
  expect(content.match(/(?<=https:\/\/)[^/]+/g) ?? []).toEqual(hosts);
  expect(details.canned).toBe(true);
});
