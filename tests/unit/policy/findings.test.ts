import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCaseFile } from '../../../src/lessons/cases/case-file.ts';
import { textFiles } from '../../../src/log/files.ts';
import { findingsOf } from '../../../src/policy/findings.ts';
import { SETTINGS_PATHS } from '../../../src/policy/settings.ts';

const inText = (text, layer = 'project') =>
  findingsOf(new Map(Object.entries(textFiles({ [SETTINGS_PATHS[layer]]: text }))), {});
const inJson = (json, layer) => inText(JSON.stringify(json, null, 2), layer);

test.each([
  [{ deny: ['Write(src/**)'] }, 'never_consulted', 'Edit(src/**)'],
  [{ allow: ['WebFetch(https://a.test/x)'] }, 'never_consulted', 'WebFetch(domain:a.test)'],
  [{ deny: ['Bash(command:rm *)'] }, 'never_consulted', 'Bash(rm *)'],
  [{ deny: ['Read(/home/me/.ssh/**)'] }, 'single_slash', 'Read(//home/me/.ssh/**)'],
  [{ allow: ['Bash(git status)'], deny: ['Bash(git *)'] }, 'shadowed', 'deny: Bash(git *)'],
  [{ allow: ['Edit(secrets/a/**)'], deny: ['Read(./secrets/**)'] }, 'shadowed', 'deny: Read(./secrets/**)'],
  [{ allow: ['mcp__db__query'], ask: ['mcp__db'] }, 'shadowed', 'ask: mcp__db'],
  [{ deny: ['Bash(rm -rf *)'] }, 'misses', 'rm -fr x'],
  [{ deny: ['Bash(git push --force *)'] }, 'misses', 'git push -f x'],
  [{ deny: ['Bash(curl)'] }, 'misses', 'curl x'],
  [{ allow: ['Edit(src/**)'], deny: ['Edit'] }, 'one_tool', 'Write'],
  [{ deny: ['Edit(.env)'] }, 'still_readable', 'Read(.env)'],
  [{ allow: ['Bash(git * main)'] }, 'early_wildcard', 'git push --force origin main'],
  [{ allow: ['Bash(git *)'], ask: ['Bash(git push *)'] }, 'early_wildcard', 'git -C . push --force origin'],
  [{ allow: ['Bash(ls*)'] }, 'no_boundary', 'Bash(ls *)'],
  [{ allow: ['Bash(node *)'] }, 'runs_anything', undefined],
  [{ allow: ['Bash(cd src && npm *)'] }, 'compound', undefined],
  [{ allow: ['Edit(.claude/**)'] }, 'protected', undefined],
  [{ allow: ['mcp__*'] }, 'allow_glob', undefined],
  [{ allow: ['bash(ls)'] }, 'wrong_case', 'Bash'],
  [{ allow: 'Bash' }, 'wrong_type', '[…]'],
])('%j: %s', (permissions, kind, other) =>
  expect(inJson({ permissions }).map((each) => [each.kind, each.other])).toEqual([[kind, other]]),
);

test('sound settings get no finding', () => {
  const permissions = {
    allow: [
      'Bash(npm run *)',
      'Bash(git diff:*)',
      'Edit(/src/**)',
      'Read(**)',
      'WebFetch(domain:*.a.test)',
      'mcp__db',
    ],
    ask: ['mcp__db__drop_table'],
    deny: [
      'Bash(rm -rf *)',
      'Bash(rm *)',
      'Bash(npm run deploy *)',
      'Read(.env)',
      'Edit(.env)',
      'Edit(src/gen/**)',
    ],
  };
  const hooks = { PreToolUse: [{ matcher: 'Edit|Write', hooks: [{ type: 'command', command: 'true' }] }] };
  expect(inJson({ model: 'm', permissions, hooks })).toEqual([]);
});

test.each([
  [{ allow: [] }, 'misplaced_key', 2],
  [{ permissions: { allow: ['Read', 'Bash(ls'] } }, 'malformed_rule', 5],
  [{ permissions: { denied: [] } }, 'unknown_key', 3],
  [{ permissions: { defaultMode: 'auto' } }, 'ignored_mode', 3],
  [{ hooks: { preToolUse: [] } }, 'wrong_case', 3],
  [{ hooks: { SessionEnd: [] } }, 'hook_not_simulated', 3],
  [{ hooks: { Stop: [{ command: 'x' }] } }, 'wrong_type', 4],
  [{ hooks: { PreToolUse: [{ matcher: 'Bash(git *)', hooks: [] }] } }, 'rule_as_matcher', 5],
])('%j: %s on line %i', (json, kind, line) => expect(inJson(json)).toMatchObject([{ kind, line }]));

test.each([
  ['{\n"a": [1,\n]}', 'trailing_comma', 2],
  ['\uFEFF{\r\n"a": 1\r\n"b": 2}', 'missing_comma', 2],
  ['{\n\n// why\n}', 'comment', 3],
  ['{\n“a”: 1}', 'quotes', 2],
  ['{\n"a": {', 'unclosed', 2],
  ['['.repeat(100_000), 'too_deep', 1],
])('broken JSON %#', (text, slip, line) =>
  expect(inText(text)).toMatchObject([{ kind: 'broken_json', slip, line }]),
);

test('a repeated list is named, since the earlier one is lost', () =>
  expect(inText('{"permissions": {\n"deny": ["Write"],\n"deny": []}}')).toMatchObject([
    { kind: 'repeated_key', line: 3 },
  ]));

test('no settings make the checks throw', () => {
  const rule = fc
    .tuple(fc.constantFrom('Bash', 'Read', 'Edit', 'WebFetch'), fc.string())
    .map(([tool, text]) => `${tool}(${text})`);
  const list = fc.oneof(fc.array(rule), fc.jsonValue());
  const permissions = fc.record({ allow: list, ask: list, deny: list });
  const settings = fc.oneof(
    fc.jsonValue(),
    fc.record({ permissions, hooks: fc.record({ PreToolUse: fc.jsonValue() }) }),
  );
  fc.assert(
    fc.property(settings, (json) => inJson(json).every(({ line }) => line >= 1)),
    { seed: 7, numRuns: 300 },
  );
});

test('a case file names each mistake with its line', () => {
  const text = '{"cases": [{\n"mode": "yolo",\n"calls": [{"input": {}}],\n"expected": {}}]}';
  expect(readCaseFile(text).problems).toEqual([
    { line: 2, message: expect.stringContaining('must be one of default') },
    { line: 3, message: '`cases.0.calls.0.tool` is missing' },
    { line: 4, message: '`cases.0` has no field named expected' },
  ]);
});
