import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'loopscope-try-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the built command on a case file with this text. */
function tryText(text, ...options) {
  writeFileSync(join(folder, 'cases.json'), text);
  const args = [resolve('dist/cli/main.js'), 'try', 'cases.json', ...options];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
}

const expecting = (decision) => `\uFEFF{"cases": [{\r
  "flags": {"disallowedTools": ["Read(.env)", "Bash("]},\r
  "calls": [{"tool": "Read", "input": {"file_path": ".env"}}],\r
  "expect": {"decision": "${decision}"}}]}`;

test('--json gives the decision and its reason, and keeps warnings on stderr', () => {
  const { status, stdout, stderr } = tryText(expecting('deny'), '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject([
    { decision: 'deny', reason: expect.stringContaining('Read(.env)'), isError: true },
  ]);
  expect(stderr).toContain('cases.json:2: warning: `Bash(` is not a rule');
});

test('a failed expectation exits 1 and names its line', () => {
  const { status, stdout } = tryText(expecting('allow'));
  expect(status).toBe(1);
  expect(stdout).toContain('cases.json:4: decision should be "allow" but is "deny"');
});

test('a wrong file exits 2 and runs nothing', () => {
  const { status, stdout, stderr } = tryText(expecting('maybe'));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^cases\.json:4: .* must be one of allow, ask, deny/);
});
