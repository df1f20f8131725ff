import { describe, expect, test } from 'vitest';
import { messagesOf } from '../../../src/log/history.ts';
import { call, harness } from '../../support/harness.ts';

const seen = ({ run }) => JSON.stringify(messagesOf(run.state.agents.main.history));
const labels = ({ eventsOf }, source) =>
  eventsOf('context_added')
    .filter((event) => event.source === source)
    .map(({ label }) => label);
const decisions = ({ eventsOf }) => eventsOf('permission_decided').map(({ verdict }) => verdict.decision);

describe('CLAUDE.md', () => {
  test("loads once, in order; a subfolder's only after a read there", async () => {
    const session = harness({
      'CLAUDE.local.md': 'c',
      'CLAUDE.md': 'b',
      '~/.claude/CLAUDE.md': 'a',
      'AGENTS.md': 'x',
      'src/CLAUDE.md': 'd',
      'src/deep/a.js': '1',
      'lib/CLAUDE.md': 'x',
    });
    await session.turn([]);
    expect(labels(session, 'claude_md')).toEqual(['~/.claude/CLAUDE.md', 'CLAUDE.md', 'CLAUDE.local.md']);
    await session.use('Read', { file_path: 'src/deep/a.js' });
    expect(labels(session, 'claude_md').slice(3)).toEqual(['src/CLAUDE.md']);
  });

  test('imports nest four deep, survive cycles and skip code', async () => {
    const session = harness({
      'CLAUDE.md': '\uFEFFSee @d/1.md.\r\n`@code.md`',
      'code.md': 'CODE',
      'd/1.md': '@2.md @../CLAUDE.md',
      'd/2.md': '@3.md',
      'd/3.md': '@4.md',
      'd/4.md': 'FOUR @5.md',
      'd/5.md': 'FIVE',
    });
    await session.turn([]);
    expect(seen(session)).toContain('FOUR');
    expect(seen(session)).not.toMatch(/FIVE|CODE/);
  });

  test.each([
    [{}, ['AGENTS.md']],
    [{ '.claude/CLAUDE.md': 'a' }, ['.claude/CLAUDE.md']],
  ])('AGENTS.md is only a fallback: %j', async (files, loaded) => {
    const session = harness({ 'AGENTS.md': 'b', ...files });
    await session.turn([]);
    expect(labels(session, 'claude_md')).toEqual(loaded);
  });

  test('may be a link', async () => {
    const session = harness({ 'rules.md': 'LINKED' });
    await session.bash('ln -s rules.md CLAUDE.md');
    expect(seen(session)).toContain('LINKED');
  });
});

describe('skills and commands', () => {
  const files = {
    '.claude/skills/ship/SKILL.md':
      '\uFEFF---\r\ndescription: Ships it\r\nargument-hint: [what] [where]\r\nallowed-tools: Read, Bash(touch *)\r\n---\r\nSHIP $ARGUMENTS now',
    '.claude/commands/wipe.md': '---\rdisable-model-invocation: true\r---\rWIPE',
  };
  const touch = call('Bash', { command: 'touch a' });

  test('a description loads at once, and a body when it is used', async () => {
    const session = harness(files);
    await session.turn([]);
    expect(seen(session)).toContain('- ship: Ships it');
    expect(seen(session)).not.toMatch(/SHIP|wipe/);
    expect((await session.use('Skill', { skill: 'ship', args: '$& v2' })).content).toBe('SHIP $& v2 now');
    expect((await session.use('Skill', { skill: 'wipe' })).details.failure).toBe('denied');
    expect((await session.use('Skill', { skill: 'nope' })).details.failure).toBe('not_found');
    await session.turn([], { prompt: '/wipe all' });
    expect(seen(session)).toContain('WIPE\\n\\nArguments: all');
  });

  test('allowed-tools last for one turn', async () => {
    const session = harness(files, { mode: 'default' });
    await session.turn([touch], { prompt: '/ship' });
    await session.turn([touch]);
    await session.turn([call('Skill', { skill: 'ship' }), touch]);
    expect(decisions(session)).toEqual(['allow', 'ask', 'ask', 'allow']);
  });

  test('an unknown command never reaches the model, but a path does', async () => {
    const session = harness(files);
    await session.turn([], { prompt: '/nope' });
    expect([session.run.events.at(-1).reason, seen(session)]).toEqual(['unknown_command', '[]']);
    await session.turn([], { prompt: '/tmp/x is full' });
    expect(session.run.events.at(-1).reason).toBe('answered');
  });
});

test('/compact swaps the history for a summary; CLAUDE.md returns, and files must be read again', async () => {
  const session = harness({ 'CLAUDE.md': 'HOUSE RULE', 'a.txt': 'DETAIL' });
  await session.use('Read', { file_path: 'a.txt' });
  await session.turn([{ text: 'SUMMARY' }], { prompt: '/compact the file' });
  expect(session.eventsOf('context_added').at(-1).text).toContain('Focus on: the file');
  expect(session.run.events.at(-1).reason).toBe('compacted');
  const { details } = await session.use('Write', { file_path: 'a.txt', content: '' });
  expect(details.failure).toBe('not_read_yet');
  expect(seen(session)).toMatch(/SUMMARY.*HOUSE RULE/);
  expect(seen(session)).not.toContain('DETAIL');
});

test('TodoWrite replaces the checklist', async () => {
  const { use, run } = harness({}, { mode: 'default' });
  const todo = (status) => ({ content: 'Test', activeForm: 'Testing', status });
  expect((await use('TodoWrite', { todos: [todo('completed'), todo('pending')] })).content).toContain(
    '1 of 2',
  );
  await use('TodoWrite', { todos: [todo('in_progress')] });
  expect((await use('TodoWrite', { todos: [todo('maybe')] })).isError).toBe(true);
  expect(run.state.todos).toEqual([todo('in_progress')]);
});

test('AskUserQuestion waits for the person, even when permissions are bypassed', async () => {
  const options = ['Tea', 'Coffee'].map((label) => ({ label, description: '' }));
  const input = { questions: [{ question: 'Which?', header: 'Drink', options, multiSelect: false }] };
  const { use } = harness();
  const answer = () => ({ choice: 'yes', answers: { 'Which?': 'Water' } });
  expect((await use('AskUserQuestion', input, { answer })).content).toBe('Which?\nAnswer: Water');
  expect((await use('AskUserQuestion', input, { answer: () => ({ choice: 'no' }) })).isError).toBe(true);
});

describe('plan mode', () => {
  const write = call('Write', { file_path: 'a', content: '' });
  const present = call('ExitPlanMode', { plan: 'Write a.' });

  test.each([
    [{ choice: 'yes' }, 'default', ['plan mode on', 'plan mode off']],
    [{ choice: 'always' }, 'acceptEdits', ['plan mode on', 'plan mode off']],
    [{ choice: 'no', comment: 'Think again.' }, 'plan', ['plan mode on']],
  ])('the answer %j leads to %s', async (answer, mode, notes) => {
    const session = harness({}, { mode: 'default' });
    await session.turn([call('EnterPlanMode', {}), present], { answer: () => answer });
    expect([session.run.state.mode, labels(session, 'plan_mode')]).toEqual([mode, notes]);
    // A change of mode leaves the system prompt and the tools alone.
    expect(
      session
        .eventsOf('request_sent')
        .slice(1)
        .filter(({ preamble }) => preamble),
    ).toEqual([]);
  });

  test('an edit is not let through before the approval', async () => {
    const session = harness({}, { mode: 'plan' });
    await session.turn([write], { answer: () => ({ choice: 'no' }) });
    expect(session.eventsOf('tool_ran')).toEqual([]);
  });

  test('outside plan mode the person is still asked, and the mode stays', async () => {
    const session = harness();
    await session.turn([present]);
    expect([decisions(session), session.run.state.mode]).toEqual([['ask'], undefined]);
  });
});

test('a file counts as seen while its text is in the conversation', async () => {
  const { run, turn } = harness({ 'CLAUDE.md': 'Be brief.', 'a.txt': 'a' });
  const seen = () => [...run.state.seenFiles].map((path) => path.split('/').at(-1));
  await turn([call('Read', { file_path: 'a.txt' })]);
  expect(seen()).toEqual(['CLAUDE.md', 'a.txt']);
  await turn([], { prompt: '/compact' });
  expect(seen()).toEqual([]);
});
