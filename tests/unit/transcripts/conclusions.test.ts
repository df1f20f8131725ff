// What the summary and the audit make of each agent's own way to fail, stop, rewind or bundle calls.
import { describe, expect, it } from 'vitest';
import { recordedCalls } from '../../../src/lessons/audit/recorded-calls.ts';
import { queriesOf } from '../../../src/transcripts/replay/queries.ts';
import { jsonLines, kindsOf, open, openFiles, stepsOf, toolSession } from '../../support/transcripts.ts';

const openJson = (value) => open(JSON.stringify(value));
const reportOn = (replay) => queriesOf(replay).report();
const found = async (replay, kind) => (await reportOn(replay)).findings.filter((each) => each.kind === kind);
const changedIn = async (replay) => (await found(replay, 'changed_file')).map(({ path }) => path);
const risksIn = async (replay) => (await found(replay, 'risky_call')).map(({ risk }) => risk);
const failuresIn = (replay) => stepsOf(replay, 'result').map(({ failure }) => failure);
const warningsOf = (replay) => replay.transcript.warnings.map(({ code }) => code);
const livePrompts = (replay) =>
  stepsOf(replay, 'prompt').flatMap((step) => (step.abandoned ? [] : step.text));
const auditedParts = (replay) =>
  recordedCalls(replay.transcript).calls.map(({ parts }) =>
    parts.map(({ tool, input }) => `${tool} ${input.command ?? input.file_path ?? input.path}`),
  );

describe('Codex', () => {
  const header = (payload = {}) => ({ type: 'session_meta', payload: { id: 'p', cwd: '/app', ...payload } });
  const item = (payload) => ({ type: 'response_item', payload });
  const says = (role, text) => item({ type: 'message', role, content: [{ type: 'input_text', text }] });
  const script = (input, output = '') =>
    open([
      header(),
      says('user', 'Go.'),
      item({ type: 'custom_tool_call', call_id: 'c', name: 'exec', input }),
      item({ type: 'custom_tool_call_output', call_id: 'c', output: `Script completed\nOutput:\n${output}` }),
      says('assistant', 'Done.'),
    ]);

  it('the commands and patches in a script are judged one by one', async () => {
    const replay = await script(
      String.raw`// It's two steps.
      const patch = "*** Begin Patch\n*** Add File: a.txt\n+tools.exec_command(1)\n*** End Patch";
      await tools.apply_patch(patch);
      await tools.exec_command({"cmd": "echo \"hi\""}); await tools.exec_command({ cmd: 'git push -f', tty: true });`,
    );
    expect(auditedParts(replay)).toEqual([['Edit a.txt', 'Bash echo "hi"', 'Bash git push -f']]);
    expect([await risksIn(replay), await changedIn(replay)]).toEqual([['force_push'], ['a.txt']]);
    expect([replay.summary().toolCalls, warningsOf(replay)]).toEqual([1, []]);
  });

  it('each command of a script has its own folder, under any of the shell’s names', async () => {
    const replay = await script(
      'tools.exec_command({cmd:"ls"}); tools.shell_command({command:"git reset --hard",workdir:"a"})',
    );
    expect(recordedCalls(replay.transcript).calls[0].parts.map(({ folder }) => folder)).toEqual([
      undefined,
      'a',
    ]);
    expect(await risksIn(replay)).toEqual(['discards_work']);
  });

  it('a patch counts although a later command of its script failed', async () => {
    const replay = await script(
      String.raw`tools.apply_patch("*** Begin Patch\n*** Add File: a\n+x")`,
      '{"exit_code":1}',
    );
    expect([failuresIn(replay), await changedIn(replay)]).toEqual([['failed'], ['a']]);
  });

  it.each(['{ cmd }', '{ cmd: "rm " + name }', '{ cmd: `rm ${name}` }'])(
    'a command that a script works out, as in %s, is warned of',
    async (argument) => {
      const replay = await script(`await tools.exec_command(${argument});`);
      expect([warningsOf(replay), (await reportOn(replay)).isClean]).toEqual([['unread_calls'], false]);
    },
  );

  it.each([
    [{ exit_code: 128, output: '' }, 'failed'],
    [{ exit_code: 0, output: '{"exit_code":1}' }, undefined],
  ])('a script that prints %j: %s', async (printed, failure) => {
    expect(failuresIn(await script('text(1)', JSON.stringify(printed)))).toEqual([failure]);
  });

  const parent = jsonLines([
    header(),
    says('user', 'Review it.'),
    item({ type: 'function_call', name: 'spawn_agent', call_id: 'c', arguments: '{}' }),
    item({ type: 'function_call_output', call_id: 'c', output: '{"agent_id":"k"}' }),
    says('assistant', 'From the parent.'),
  ]);
  const source = { subagent: { thread_spawn: { parent_thread_id: 'p', agent_nickname: 'Finder' } } };
  const child = jsonLines([
    header({ id: 'k', source }),
    says('user', 'Look.'),
    says('assistant', 'From the child.'),
  ]);

  it.each([
    { parent, child },
    { child, parent },
  ])('a sub-agent plays after the call that started it, in either order of files', async (files) => {
    const replay = await openFiles(files);
    expect(kindsOf(replay)).toBe('prompt request call handling result prompt request text request text');
    expect(replay.transcript.agents[1]).toMatchObject({ name: 'Finder', call: 2 });
    expect([(await found(replay, 'ended'))[0].text, warningsOf(replay)]).toEqual(['From the parent.', []]);
  });

  it('a sub-agent that is opened alone plays as the main agent', async () => {
    expect((await found(await open(child), 'ended'))[0].text).toBe('From the child.');
  });

  it.each([child, parent, parent.replace('agent_id', 'task_name')])(
    'one file of the two is warned of: %#',
    async (file) => {
      expect(warningsOf(await open(file))).toEqual(['missing_file']);
    },
  );
});

describe('`codex exec`', () => {
  const start = [{ type: 'thread.started', thread_id: 't' }, { type: 'turn.started' }];
  const done = (item) => ({ type: 'item.completed', item: { id: 'a', ...item } });
  const end = (output_tokens) => ({ type: 'turn.completed', usage: { input_tokens: 9, output_tokens } });

  it.each([
    [`/bin/zsh -lc 'rm -rf "a b" && echo it'"'"'s gone'`, `rm -rf "a b" && echo it's gone`],
    [String.raw`"C:\\Program Files\\pwsh.exe" -Command 'rm -r a'`, 'rm -r a'],
    [`bash -lc 'true' && rm -r a`, `bash -lc 'true' && rm -r a`],
  ])('%s is judged as %s', async (command, script) => {
    const replay = await open([...start, done({ type: 'command_execution', command }), end(1)]);
    expect([auditedParts(replay), await risksIn(replay)]).toEqual([[[`Bash ${script}`]], ['deletes']]);
  });

  it('a resumed thread’s totals count once', async () => {
    const replay = await open([...start, end(20), ...start, end(45)]);
    expect(replay.summary()).toMatchObject({ inputTokens: 9, outputTokens: 45 });
  });

  it.each([
    [[...start, done({ type: 'agent_message', text: 'First I will look.' })]],
    [
      [
        { type: 'init', session_id: 's' },
        { type: 'message', role: 'assistant', content: 'First', delta: true },
      ],
    ],
  ])('a stream that stops before its closing event is unfinished: %#', async (events) => {
    expect(await found(await open(events), 'ended')).toMatchObject([{ how: 'unfinished' }]);
  });
});

describe('pi', () => {
  const header = { type: 'session', cwd: '/app' };
  const says = (id, parentId) => ({
    type: 'message',
    id,
    parentId,
    timestamp: '2026-06-01',
    message: { role: 'user', content: id },
  });

  it('what a fork copied counts once', async () => {
    const first = [header, says('a', null)];
    const replay = await openFiles({ first: jsonLines(first), fork: jsonLines([...first, says('b', 'a')]) });
    expect(livePrompts(replay)).toEqual(['a', 'b']);
  });

  it('a branch that the person returns to is live again', async () => {
    const replay = await open([header, says('a', null), says('b', null), says('c', 'a')]);
    const context = replay.contextSteps(replay.transcript.steps.length - 1).flatMap(({ text }) => text ?? []);
    expect([livePrompts(replay), context]).toEqual([
      ['a', 'c'],
      ['a', 'c'],
    ]);
  });
});

describe('Gemini CLI', () => {
  const typed = (id, text) => ({ id, type: 'user', content: [{ text }] });
  const answer = (id, more = {}) => ({ id, type: 'gemini', content: 'ok', ...more });
  const journal = (...records) => open([{ sessionId: 's', projectHash: 'h' }, typed('1', 'Go.'), ...records]);

  it.each([
    ['run_shell_command', 'Output: (empty)\nExit Code: 1\nProcess Group PGID: 7', 'failed'],
    ['run_shell_command', 'Output: x\nExit Code: 1\nError: (none)\nExit Code: 0\nSignal: (none)', undefined],
    ['read_file', 'Exit Code: 1', undefined],
  ])('%s that answers %j: %s', async (name, output, failure) => {
    const result = [{ functionResponse: { name, response: { output } } }];
    const replay = await journal(answer('2', { toolCalls: [{ id: 'a', name, result, status: 'success' }] }));
    const contents = await openJson([
      { role: 'model', parts: [{ functionCall: { name } }] },
      { role: 'user', parts: result },
    ]);
    expect([...failuresIn(replay), ...failuresIn(contents)]).toEqual([failure, failure]);
  });

  it('what a compression writes again is no new turn', async () => {
    const messages = [
      typed('3', '<state_snapshot>…</state_snapshot>'),
      answer('4'),
      typed('5', 'Go.'),
      answer('6'),
    ];
    const replay = await journal(answer('2'), { $set: { messages } }, typed('7', 'More.'), answer('8'));
    expect(kindsOf(replay)).toBe('prompt request text compaction context prompt request text');
  });

  it('a rewind to a message that a compression kept takes back what followed', async () => {
    const messages = [typed('3', '<state_snapshot>…</state_snapshot>'), typed('4', 'Go.')];
    const replay = await journal(answer('2'), { $set: { messages } }, typed('5', 'Undone.'), {
      $rewindTo: '4',
    });
    expect(livePrompts(replay)).not.toContain('Undone.');
  });

  it('the person’s own shell command is no prompt', async () => {
    const replay = await journal(
      typed('2', 'I ran the following shell command:\n```sh\nls\n```\n\nIt printed a.'),
    );
    expect([livePrompts(replay), stepsOf(replay, 'command')[0].text]).toEqual([['Go.'], '!ls']);
  });
});

it('Qwen Code’s rewound turn is not live, and its notification is no prompt', async () => {
  const record = (uuid, parentUuid, type, text, more = {}) => ({
    uuid,
    parentUuid,
    type,
    message: { parts: [{ text }] },
    ...more,
  });
  const replay = await open([
    record('1', null, 'user', 'Kept.'),
    record('2', '1', 'assistant', 'ok'),
    record('3', '2', 'user', 'Taken back.'),
    record('4', '3', 'assistant', 'ok'),
    record('5', '2', 'system', '', { subtype: 'rewind' }),
    record('6', '5', 'user', 'Instead.'),
    record('7', '6', 'user', 'A task ended.', { subtype: 'notification' }),
  ]);
  expect(livePrompts(replay)).toEqual(['Kept.', 'Instead.']);
});

it('what OpenCode has undone is not live', async () => {
  const message = (id) => ({ info: { id, role: 'user' }, parts: [{ type: 'text', text: id }] });
  const info = { id: 'ses_1', revert: { messageID: 'second' } };
  expect(livePrompts(await openJson({ info, messages: [message('first'), message('second')] }))).toEqual([
    'first',
  ]);
});

describe('Cline and Roo Code', () => {
  const task = (call, result) =>
    openJson([
      { role: 'user', content: '<task>Go.</task>\n<environment_details></environment_details>' },
      { role: 'assistant', content: call },
      { role: 'user', content: `[${/\w+/.exec(call)[0]}] Result:\n${result}` },
    ]);
  const files = (...paths) =>
    `<args>${paths.map((path) => `<file>\n<path>${path}</path></file>`).join('')}</args>`;

  it.each([
    'Unable to apply diff to file: /a',
    'File does not exist at path: /a',
    '<error_details>\nNo match',
  ])('an edit that is answered with %j changed nothing', async (result) => {
    const replay = await task('<apply_diff><path>a</path></apply_diff>', result);
    expect([failuresIn(replay), await changedIn(replay)]).toEqual([['failed'], []]);
  });

  it('each file in `args` counts', async () => {
    const read = await task(`<read_file>${files('a', '.env')}</read_file>`, 'A=1');
    expect([await risksIn(read), auditedParts(read)]).toEqual([['secrets'], [['Read a', 'Read .env']]]);
    expect(await changedIn(await task(`<apply_diff>${files('a', 'b')}</apply_diff>`, 'ok'))).toEqual([
      'a',
      'b',
    ]);
  });

  it('a newer session gives its prompt, model, usage, commands and failures', async () => {
    const metrics = { inputTokens: 1000, outputTokens: 30, cacheReadTokens: 900, cost: 0.25 };
    const call = { type: 'tool_use', id: 't', name: 'run_commands', input: { commands: ['ls', 'rm -rf x'] } };
    const content = [true, false].map((success) => ({ query: 'q', result: '', success }));
    const replay = await openJson({
      messages: [
        { role: 'user', content: [{ type: 'text', text: '<user_input mode="act">Go.</user_input>' }] },
        { role: 'assistant', modelInfo: { id: 'some-model' }, metrics, content: [call] },
        { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't', content }] },
      ],
    });
    expect(replay.summary()).toMatchObject({
      format: 'cline',
      models: ['some-model'],
      inputTokens: 1000,
      outputTokens: 30,
      costUsd: 0.25,
    });
    expect([livePrompts(replay), failuresIn(replay), await risksIn(replay)]).toEqual([
      ['Go.'],
      ['failed'],
      ['deletes'],
    ]);
  });
});

describe('the vendors’ APIs', () => {
  const messages = [{ role: 'user', content: 'Go.' }];
  const message = { role: 'assistant', content: 'Once upon' };

  it.each([
    [{ choices: [{ message, finish_reason: 'length' }] }, 'cut_off'],
    [{ choices: [{ message, finish_reason: 'stop' }] }, 'answered'],
    [{ candidates: [{ content: { parts: [{ text: 'Once' }] }, finishReason: 'MAX_TOKENS' }] }, 'cut_off'],
    [{ output: { message: { content: [{ text: 'Once' }] } }, stopReason: 'max_tokens' }, 'cut_off'],
    [
      {
        object: 'response',
        incomplete_details: { reason: 'max_output_tokens' },
        output: [{ type: 'message', ...message }],
      },
      'cut_off',
    ],
  ])('%j ends as %s', async (response, how) => {
    expect(await found(await openJson({ request: { messages }, response }), 'ended')).toMatchObject([
      { how },
    ]);
  });

  it.each([
    [160, 60],
    [140, 40],
  ])('with a total of %d, reasoning makes the output %d', async (total_tokens, output) => {
    const usage = {
      prompt_tokens: 100,
      completion_tokens: 40,
      total_tokens,
      completion_tokens_details: { reasoning_tokens: 20 },
    };
    const replay = await openJson({ request: { messages }, response: { choices: [{ message }], usage } });
    expect(replay.summary().outputTokens).toBe(output);
  });

  it('requests whose cache mark moves on are one conversation', async () => {
    const [first, second] = [[{ text: 'Go.' }], [{ text: 'More.' }]];
    const reply = { role: 'assistant', content: [{ text: 'ok' }] };
    const marked = (content) => ({
      role: 'user',
      content: [...content, { cachePoint: { type: 'default' } }],
    });
    const exchange = (...sent) => ({
      request: { modelId: 'm', messages: sent },
      response: { output: { message: reply } },
    });
    const replay = await open([
      exchange(marked(first)),
      exchange({ role: 'user', content: first }, reply, marked(second)),
    ]);
    expect([livePrompts(replay), replay.summary().laps]).toEqual([['Go.', 'More.'], 2]);
  });

  it('a tool that raised in the Agents SDK changed nothing', async () => {
    const replay = await openJson([
      ...messages,
      { type: 'function_call', call_id: 'c', name: 'write_file', arguments: '{"path":"a","content":""}' },
      { type: 'function_call_output', call_id: 'c', output: 'An error occurred while running the tool.' },
    ]);
    expect([failuresIn(replay), await changedIn(replay)]).toEqual([['failed'], []]);
  });
});

describe('text that `/export` wrote', () => {
  it.each([
    ['Thought for 19s, read 1 file, ran 3 shell commands (ctrl+o to expand)', ['unread_calls']],
    ['Searched for 2 patterns, read 2 files (ctrl+o to\n  expand)', ['unread_calls']],
    ['Searched for 2 patterns,\n  read 2 files (ctrl+o to expand)', ['unread_calls']],
    ['Thought for 1m 9s (ctrl+o to expand)', []],
  ])('%j gives the warnings %j', async (line, warnings) => {
    expect(warningsOf(await open(`❯ Go.\n\n  ${line}\n\n⏺ Done.`))).toEqual(warnings);
  });

  it.each([
    [' ▐▛███▜▌ Claude Code v2.1.0\n\n  ❯ Go.\n\n⏺ Done.', ['Go.']],
    ['❯ Go.\n\n⏺ Done.\n\n ❯ More.\n\n⏺ Yes.', ['Go.', 'More.']],
    ['❯ Go.\n\n⏺ Done.\n\n✻ Worked for 3s\n\n  > More.\n\n⏺ Yes.', ['Go.', 'More.']],
    ['❯ Go.\n\n⏺ Claude Code v2 says:\n\n  > A quotation.', ['Go.']],
    ['❯ Go.\n\n∴ Thinking…\n\n  > A quotation.\n\n⏺ Done.', ['Go.']],
  ])('%j holds the prompts %j', async (text, prompts) => {
    expect(livePrompts(await open(text))).toEqual(prompts);
  });

  it('a command that was cut short has a part that no rule can judge', async () => {
    const replay = await open('> Go.\n\n● Bash(npm test && git…)\n  ⎿  ok');
    expect(auditedParts(replay)).toEqual([['Bash npm test && git…', 'Bash undefined']]);
  });
});

it('Cursor’s paths count for the project’s folder, and its Delete is a change', async () => {
  const call = (name, key, path) => `[Tool call] ${name}\n  ${key}: ${path}\n\n[Tool result] ${name}\n`;
  const calls = [
    call('Read', 'path', '/u/app/.env'),
    call('Delete', 'path', '/u/app/src/a.js'),
    call('Glob', 'target_directory', '/etc'),
  ];
  const replay = await open(`user:\n<user_query>Go.</user_query>\n\nassistant:\n${calls.join('\n')}`);
  expect(recordedCalls(replay.transcript).places.project).toBe('/u/app');
  expect(auditedParts(replay).flat()).toEqual(['Read /u/app/.env', 'Edit /u/app/src/a.js', 'Glob /etc']);
  expect(await found(replay, 'changed_file')).toMatchObject([{ path: '/u/app/src/a.js', isDeleted: true }]);
});

it.each([
  ['Bash', { command: 'git clean -n -fd' }, []],
  ['Bash', { command: 'grep -n .env .gitignore' }, []],
  ['Bash', { command: "ls # it's fine; rm -rf x" }, []],
  ['Bash', { command: 'echo "a #b" && rm -rf x#y' }, ['deletes']],
  ['Bash', { command: 'grep -n KEY .env' }, ['secrets']],
  ['Bash', { command: 'grep -eKEY .env' }, ['secrets']],
  ['Bash', { command: 'git clean -fdx -enode' }, ['discards_work']],
  ['Bash', { command: '/bin/rm -rf build' }, ['deletes']],
  ['Bash', { command: 'git --no-pager push --no-verify -f' }, ['force_push']],
  ['Bash', { command: 'git checkout HEAD -- .' }, ['discards_work']],
  ['PowerShell', { command: 'Remove-Item -Recurse -Force src' }, ['deletes']],
  ['Grep', { pattern: 'KEY', path: '.env', output_mode: 'content' }, ['secrets']],
])('%s %j has the risks %j', async (tool, input, risks) => {
  expect(await risksIn(await open(toolSession([[tool, input, 'ok']])))).toEqual(risks);
});
