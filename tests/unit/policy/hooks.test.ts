import { expect, test } from 'vitest';
import { PROJECT } from '../../../src/log/files.ts';
import { agentOf, requestOf } from '../../../src/log/state.ts';
import { call, harness } from '../../support/harness.ts';
import { settingsFile } from './support.ts';

function withHooks(event, ...hooks) {
  const groups = hooks.map((hook) => {
    const { matcher, ...rest } = typeof hook === 'string' ? { command: hook } : hook;
    return { matcher, hooks: [{ type: 'command', ...rest }] };
  });
  const h = harness(settingsFile({ hooks: { [event]: groups } }));
  const sent = () => JSON.stringify(requestOf(agentOf(h.run.state)).messages);
  return { ...h, sent, fired: () => h.eventsOf('hooks_ran') };
}

const prints = (json) => `echo '${JSON.stringify(json)}'`;
const decides = (permissionDecision) =>
  prints({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision } });

test('a hook gets the call on stdin, with the path made absolute', async () => {
  const h = withHooks(
    'PreToolUse',
    'jq -c "[.hook_event_name, .permission_mode, .cwd, .tool_input.file_path]"',
  );
  await h.use('Write', { file_path: 'src/../a', content: '' });
  expect(JSON.parse(h.fired()[0].runs[0].stdout)).toEqual([
    'PreToolUse',
    'bypassPermissions',
    PROJECT,
    `${PROJECT}/a`,
  ]);
});

test.each([
  [[decides('allow'), decides('deny')], 'block'],
  [[decides('allow'), decides('ask')], 'ask'],
  [[`${decides('allow')}; exit 2`], 'block'],
  [[`${decides('deny')}; exit 1`], 'block'],
  [[prints({ decision: 'block' })], 'block'],
  [[prints({ hookSpecificOutput: { permissionDecision: 'deny' } })], undefined],
  [['echo deny'], undefined],
  [['no-such-program'], undefined],
  [[{ command: 'sleep 5; exit 2', timeout: 1 }], undefined],
  [[{ command: 'sleep 5; exit 2', timeout: 9 }], 'block'],
])('the hooks %j come to: %s', async (hooks, expected) => {
  const h = withHooks('PreToolUse', ...hooks);
  await h.bash('echo ran');
  const [{ ruling }] = h.fired();
  expect(ruling.block ? 'block' : ruling.permission?.decision).toBe(expected);
});

test.each([
  [{ matcher: 'Edit, Bash' }, 'ls', true],
  [{ matcher: 'Bas' }, 'ls', false],
  [{ matcher: 'bash' }, 'ls', false],
  [{ matcher: 'as.' }, 'ls', true],
  [{ matcher: '(' }, 'ls', false],
  [{ if: 'Bash(git *)' }, 'ls && A=1 git status', true],
  [{ if: 'Bash(git *)' }, 'echo git status', false],
  [{ if: 'Bash(git *)' }, 'echo "', true],
  [{ if: 'Read' }, 'ls', false],
])('a hook with %j, on %s: %s', async (filter, command, fires) => {
  const h = withHooks('PreToolUse', { command: 'true', ...filter });
  await h.bash(command);
  expect(h.fired()).toHaveLength(fires ? 1 : 0);
});

test('`if` takes a path pattern, and the same command runs once', async () => {
  const hook = { command: 'true', if: 'Write(*.ts)' };
  const h = withHooks('PreToolUse', hook, hook);
  for (const file_path of ['a.md', 'src/a.ts']) await h.use('Write', { file_path, content: '' });
  expect(h.fired().map(({ runs }) => runs.length)).toEqual([1]);
});

test('PostToolUse cannot undo a call, but the model hears it; it skips failures', async () => {
  const h = withHooks('PostToolUse', 'echo "saw $(jq -r .tool_response.stdout)" >&2; exit 2');
  expect((await h.bash('echo hi; touch a')).isError).toBe(false);
  expect(h.sent()).toContain('saw hi');
  await h.bash('exit 3');
  expect(h.fired()).toHaveLength(1);
});

test('UserPromptSubmit adds its output to the prompt, or discards the prompt', async () => {
  const h = withHooks('UserPromptSubmit', 'jq -r .prompt | grep -q secret && exit 2; echo on-main');
  await h.turn([], { prompt: 'my secret' });
  expect(h.eventsOf('request_sent')).toHaveLength(0);
  await h.turn([], { prompt: 'Hello' });
  expect(h.sent()).toContain('on-main');
  expect(h.sent()).not.toContain('secret');
});

test('Stop sends the model back until it is content, eight times at most', async () => {
  const h = withHooks('Stop', 'test -f done || { echo "not yet" >&2; exit 2; }');
  await h.turn([{ text: 'Finished.' }, call('Bash', { command: 'touch done' })]);
  expect(h.fired().map(({ runs }) => [runs[0].exitCode, JSON.parse(runs[0].stdin).stop_hook_active])).toEqual(
    [
      [2, false],
      [0, true],
    ],
  );
  const stubborn = withHooks('Stop', 'exit 2');
  await stubborn.turn(Array(12).fill({ text: 'Finished.' }));
  expect(stubborn.fired()).toHaveLength(8);
  expect(stubborn.eventsOf('request_sent')).toHaveLength(9);
});

test('`continue: false` ends the turn', async () => {
  const h = withHooks('PostToolUse', prints({ continue: false, stopReason: 'Enough.' }));
  await h.bash('ls');
  expect(h.eventsOf('turn_ended')).toMatchObject([{ reason: 'hook', message: 'Enough.' }]);
});
