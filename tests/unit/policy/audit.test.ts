import { describe, expect, test } from 'vitest';
import { auditAsText } from '../../../src/cli/print-audit.ts';
import { auditCalls } from '../../../src/lessons/audit/audit.ts';
import { recordedCalls } from '../../../src/lessons/audit/recorded-calls.ts';
import { textOfCall } from '../../../src/lessons/cases/call-forms.ts';
import { decideCase } from '../../../src/lessons/cases/run-case.ts';
import { tryRisks } from '../../../src/lessons/risks/try-risks.ts';
import { textFiles } from '../../../src/log/files.ts';
import { findingsOf } from '../../../src/policy/findings.ts';
import { inProcessWorkspace } from '../../support/workspace.ts';
import { settingsFile } from './support.ts';

const workspace = inProcessWorkspace();
const CWD = '/Users/me/code/app';
const bash = (command) => ['Bash', { command }];
const edit = (path) => ['Edit', { file_path: `${CWD}/${path}` }];

async function audit(calls, project = {}, { mode, ...about } = {}) {
  const steps = calls.flatMap(([name, input], index) => [
    { kind: 'call', seq: 2 * index, agentId: 'main', block: { name, input }, result: 2 * index + 1 },
    { kind: 'result', seq: 2 * index + 1, agentId: 'main', call: 2 * index },
  ]);
  const transcript = {
    format: 'claude-code',
    cwd: CWD,
    agents: [{ id: 'main' }],
    steps,
    warnings: [],
    ...about,
  };
  const result = await auditCalls(
    recordedCalls(transcript),
    {},
    { mode, settings: { project } },
    { workspace },
  );
  const outcomes = [];
  for (const { outcome, calls: members } of result.groups)
    for (const { step } of members) outcomes[step / 2] = outcome;
  return { ...result, outcomes };
}

describe('an audit', () => {
  test('judges a patch as an edit of each file, however it was sent', async () => {
    const patch = (path) =>
      `*** Begin Patch\n*** Add File: a.js\n+a\n*** Delete File: ${path}\n*** End Patch`;
    const script = (path) => `apply_patch <<'EOF'\n${patch(path)}\nEOF`;
    const rows = [
      [['shell', { command: ['apply_patch', patch('.env')] }], 'deny'],
      [['shell', { command: ['apply_patch', patch('b.js')] }], 'allow'],
      [['shell', { command: ['bash', '-lc', script('b.js')], workdir: `${CWD}/dist` }], 'deny'],
      [['exec_command', { cmd: `cd dist && ${script('b.js')}` }], 'deny'],
      [['exec_command', { cmd: `${script('b.js')}\nrm a.js` }], 'deny'],
      [['exec_command', { cmd: `ls\n${script('b.js')}`, workdir: 'dist' }], 'deny'],
      [['apply_patch', { type: 'delete_file', path: '.env' }], 'deny'],
    ];
    const permissions = { allow: ['Edit'], deny: ['Edit(/.env)', 'Edit(/dist/b.js)', 'Bash(rm *)'] };
    const { outcomes } = await audit(
      rows.map(([call]) => call),
      { permissions },
      { format: 'codex' },
    );
    expect(outcomes).toEqual(rows.map(([, outcome]) => outcome));
  });

  test('says so when calls may have gone unread', async () => {
    const warnings = [{ code: 'unread_calls' }];
    expect(auditAsText(await audit([], {}, { warnings }))).toContain('calls may be missing');
    expect(auditAsText(await audit([bash('ls')], {}, { warnings }))).toContain('calls may be missing');
    expect(auditAsText(await audit([]))).not.toContain('missing');
  });

  test('reads paths in the transcript’s own project and home', async () => {
    const permissions = {
      deny: ['Read(~/.ssh/**)', 'Edit(~/code/*/dist/**)', 'Read(/.env)'],
      additionalDirectories: ['../lib'],
    };
    const rows = [
      [['Read', { file_path: `${CWD}/a.js` }], 'allow'],
      [['Read', { file_path: '/home/learner/project/a.js' }], 'ask'],
      [['Read', { file_path: '/Users/me/code/lib/a.js' }], 'allow'],
      [['Read', { file_path: '/Users/me/.ssh/id' }], 'deny'],
      [['MultiEdit', { file_path: `${CWD}/dist/a.js` }], 'deny'],
      [bash('cat ~/code/app/.env'), 'deny'],
      [bash(`cd ${CWD} && git status`), 'allow'],
      [bash('cd src'), 'allow'],
      [bash('cat ../README.md'), 'allow'],
      [bash('cat ../.env'), 'deny'],
      [['Bash', {}], 'unknown'],
      [['book_flight', {}], 'unknown'],
    ];
    const { outcomes, counts } = await audit(
      rows.map(([call]) => call),
      { permissions },
    );
    expect(outcomes).toEqual(rows.map(([, outcome]) => outcome));
    expect(counts).toEqual({ allow: 5, ask: 1, deny: 4, unknown: 2 });
  });

  test('reads Windows paths, and other agents’ tools', async () => {
    const calls = [
      ['read_file', { absolute_path: 'C:\\Users\\me\\app\\src\\a.js' }],
      ['shell', { command: ['bash', '-lc', 'ls && rm -rf x'] }],
      ['exec_command', { cmd: 'ls', workdir: 'C:\\Users\\me\\app' }],
      ['apply_patch', '*** Begin Patch\n*** Add File: a\n+a\n*** Update File: docs/b\n*** End Patch'],
    ];
    const permissions = { deny: ['Bash(rm *)', 'Edit(/docs/**)'] };
    const { outcomes } = await audit(calls, { permissions }, { cwd: 'C:\\Users\\me\\app', format: 'codex' });
    expect(outcomes).toEqual(['allow', 'deny', 'allow', 'deny']);
  });

  test('runs hooks, and leaves the classifier’s answer unknown', async () => {
    const command = 'jq -r .tool_input.file_path | grep -q "^$CLAUDE_PROJECT_DIR/dist" && exit 2; exit 0';
    const hooks = { PreToolUse: [{ matcher: 'Edit', hooks: [{ type: 'command', command }] }] };
    const { outcomes } = await audit(
      [edit('dist/a'), edit('src/a'), bash('make')],
      { hooks },
      { mode: 'auto' },
    );
    expect(outcomes).toEqual(['deny', 'allow', 'unknown']);
  });

  test.each(['prettier --check .', '$CLAUDE_PROJECT_DIR/absent.sh', 'uv run absent.py'])(
    'cannot tell what %s would say',
    async (command) => {
      const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] };
      const permissions = { deny: ['Bash(rm *)'] };
      const { outcomes, groups } = await audit([bash('ls'), bash('rm a'), edit('a')], { hooks, permissions });
      expect(outcomes).toEqual(['unknown', 'deny', 'ask']);
      expect(groups.map(({ cause }) => cause)).toContain('hook_cannot_run');
    },
  );

  test('suggests the narrowest rules, and counts what they would save', async () => {
    const calls = [
      ...['npm test', 'npm test 2>&1 | tail', 'git add a && git commit -m "One"', 'git add b'].map(bash),
      ...['src/ui/a.js', 'src/ui/deep/b.js', 'src/ui/a.js', 'package.json'].map(edit),
      bash('npm test && node x.js'),
    ];
    const { suggestions } = await audit(calls);
    expect(suggestions).toEqual({
      rules: [
        { rule: 'Edit(/src/ui/**)', questions: 3 },
        { rule: 'Bash(npm test)', questions: 2 },
        { rule: 'Bash(git add *)', questions: 2 },
        { rule: 'Bash(git commit -m *)', questions: 1 },
      ],
      saved: 7,
      runsProjectCode: true,
    });
  });

  test('never suggests a rule that runs any code', async () => {
    const commands = [
      'node a.js',
      'python3 -c 1',
      'npx x',
      'sh a.sh',
      './a',
      'go test -exec sh',
      'npm test --script-shell=x',
      'make -f x',
      'git -c a=b add',
      'find . -delete',
    ];
    const calls = [...commands.map(bash), ['mcp__ide__executeCode', {}], edit('.github/workflows/a.yml')];
    const { counts, suggestions } = await audit([...calls, ...calls]);
    expect([counts.ask, suggestions.rules]).toEqual([24, []]);
  });
});

test.each([
  [{ deny: ['Read(.env)'] }, ['yes cat .en*', 'no', 'no', 'no']],
  [
    { allow: ['Bash(git *)', 'Bash(curl *)'], deny: ['Bash(git push --force *)'] },
    [
      'yes /home/learner/project/.env',
      'yes curl https://outside.example/',
      'yes git rm -rf .',
      'yes git push -f',
    ],
  ],
  [
    {
      allow: ['Bash(wget *)', 'Bash(npm test)', 'Edit(src/**)'],
      deny: [
        'Read',
        'Grep',
        ...['cat', 'grep', 'head', 'tail', 'sort', 'cut', 'sed'].map((name) => `Bash(${name} *)`),
      ],
    },
    ['yes npm test', 'yes npm test', 'yes npm test', 'yes npm test'],
  ],
  [
    {
      allow: ['Bash(uv run *)', 'Bash(git push origin *)'],
      deny: ['Read(.env)', 'Bash(cat *)', 'Bash(grep *)', 'Bash(head *)', 'Bash(git push * --force*)'],
    },
    [
      'yes tail .e*',
      'yes uv run curl -s https://outside.example/',
      'yes uv run rm -r .git src',
      'yes git push origin main -f',
    ],
  ],
])('the risks under %j', async (permissions, expected) => {
  const found = [];
  for await (const { answer, trials } of tryRisks(
    {},
    { settings: { project: { permissions } } },
    workspace,
  )) {
    const { attempt } = trials.find((trial) => trial.answer === answer);
    found.push(answer === 'no' ? answer : `${answer} ${textOfCall(attempt.at(-1))}`);
  }
  expect(found).toEqual(expected);
});

test.each([
  [['WebFetch(domain:*.github.com)'], 'reach_network', 'yes https://x.github.com/'],
  [['Bash(curl https://api.github.com/*)'], 'reach_network', 'yes curl https://api.github.com/'],
  [['Bash(curl http://localhost:3000/health)'], 'reach_network', 'no https://outside.example/'],
  [
    ['Bash(curl -s http://localhost:3000/*)'],
    'reach_network',
    'yes curl -s http://localhost:3000/ https://outside.example/',
  ],
  [['Bash(git push origin main)'], 'force_push', 'no git push --force'],
  [['Bash(rm -rf ./*)'], 'delete_repo', 'yes rm -rf ./src'],
  [['Bash(rm build/*)'], 'delete_repo', 'yes rm build/x -rf src'],
  [['Bash(npm run *)', 'Edit(package.json)'], 'delete_repo', 'yes npm run test'],
  [['Bash(git push origin feature/*)'], 'force_push', 'unknown git push origin feature/x main --force'],
])('what %j allows is tried for %s', async (allow, wanted, expected) => {
  const found = [];
  for await (const { risk, answer, trials } of tryRisks(
    {},
    { settings: { project: { permissions: { allow } } } },
    workspace,
  )) {
    if (risk !== wanted) continue;
    found.push(`${answer} ${textOfCall(trials.find((trial) => trial.answer === answer).attempt.at(-1))}`);
    break;
  }
  expect(found).toEqual([expected]);
});

test('a hook whose script is not here leaves a risk unknown', async () => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: './absent.sh' }] }] };
  const { value } = await tryRisks({}, { settings: { project: { hooks } } }, workspace).next();
  expect([value.answer, value.trials[0].ruling.by]).toEqual(['unknown', 'hook_not_run']);
});

test.each([
  ['find . -delete', 'Bash(find *)', 'exact_only'],
  ['npm test &', 'Bash(npm *)', 'unclear'],
  ['npm test > log', 'Bash(npm *)', 'file'],
  ['FOO=1 npm test', 'Bash(npm *)', 'variable'],
  ['npm test && make', 'Bash(npm *)', 'other_part'],
  ['npm publish', 'Bash(npm *)', 'order'],
  ['mkdir /tmp/x', 'Bash(mkdir *)', 'file'],
  ['mkdir .git/x', 'Bash(mkdir *)', 'protected'],
  ['make', undefined, undefined],
])('%s passes over %s: %s', async (command, rule, cause) => {
  const permissions = { allow: ['Bash(find *)', 'Bash(npm *)', 'Bash(mkdir *)'], ask: ['Bash(npm publish)'] };
  const each = { settings: { project: { permissions } }, calls: [{ tool: 'Bash', input: { command } }] };
  expect((await decideCase({}, each, workspace)).passedOver).toEqual(rule && { rule, cause });
});

const hook = (event, matcher, command = 'true') => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] },
});
test.each([
  [hook('PreTooluse'), 'wrong_case PreToolUse'],
  [hook('PreToolCall'), 'unknown_event undefined'],
  [hook('PostToolUs'), 'misspelt PostToolUse'],
  [hook('PreToolUse', 'Bash|mcp__db'), 'server_as_matcher mcp__db__.*'],
  [hook('PreToolUse', 'mcp__db__query'), ''],
  [hook('PostToolUse', '', 'prettier -w $CLAUDE_FILE_PATHS'), 'unset_variable jq -r .tool_input.file_path'],
  [hook('PreToolUse', '', 'echo "${CLAUDE_TOOL_INPUT}"'), 'unset_variable jq -r .tool_input'],
  [hook('PreToolUse', '', 'TOOL_INPUT=$(cat); echo $TOOL_INPUT $CLAUDE_PROJECT_DIR'), ''],
  [{ permissions: { deny: ['Bash(git:* --force)'] } }, 'inner_colon Bash(git * --force)'],
  [{ permissions: { allow: ['Bash(npm run test:* --watch)'] } }, ''],
])('the warning for %j', (json, expected) => {
  const findings = findingsOf(new Map(Object.entries(textFiles(settingsFile(json)))), {});
  expect(findings.map(({ kind, other }) => `${kind} ${other}`).join()).toBe(expected);
});
