import { expect, test } from 'vitest';
import { compileLesson } from '../../../src/lessons/format/compile.ts';
import { lessonFromRun } from '../../../src/lessons/from-run/lesson-folder.ts';
import { tryOut } from '../../../src/lessons/from-run/try-out.ts';
import { play, walkOf } from '../../../src/lessons/play.ts';
import { PROJECT, textFiles } from '../../../src/log/files.ts';
import { textOf } from '../../../src/log/messages.ts';
import { call, harness } from '../../support/harness.ts';
import { compileFiles, fixture } from '../../support/lesson-files.ts';
import { inProcessWorkspace } from '../../support/workspace.ts';

const workspace = inProcessWorkspace();
const read = (file_path) => call('Read', { file_path });

async function saved(run, language = 'en') {
  const { folder, leftOut } = lessonFromRun(run, 'Mine', language);
  const { lesson } = compileLesson('mine', folder);
  const script = ['lesson.yaml', `${language}.md`].map((file) => Buffer.from(folder.get(file))).join('\n');
  const [walked] = await play(walkOf(lesson), { lesson, language, workspace });
  const said = walked.events.flatMap((event) =>
    event.type === 'model_replied' ? textOf(event.reply.content) : [],
  );
  return { ...(await tryOut(folder, run, workspace)), folder, leftOut, script, walked, said };
}

test('a run replays its calls, words and changes, and its script holds no result', async () => {
  const { run, turn } = harness({ 'a.txt': 'only-in-the-file\n', '~/.claude/CLAUDE.md': 'Be brief.' });
  const words = 'Look:\n## A heading\n```sh\nan open fence';
  await turn([
    { text: words, calls: [...read(`${PROJECT}/a.txt`).calls, ...call('Glob', { pattern: '*' }).calls] },
    read('missing.txt'),
    call('Teleport', { to: 'mars' }),
    call('Bash', { command: 'prompt=1; tr a-z A-Z < a.txt > b.txt; echo $prompt $HOME; cat b.txt' }),
  ]);
  await turn([read('b.txt')]);
  const lesson = await saved(run);
  expect(lesson).toMatchObject({ problems: [], calls: 6, byStepping: 6, leftOut: [] });
  expect(lesson.walked.state.files).toEqual(run.state.files);
  expect(lesson.said[0]).toBe(words);
  expect(lesson.script).not.toMatch(/only-in-the-file/i);
  expect([...lesson.folder.keys()].sort()).toEqual([
    'en.md',
    'home/.claude/CLAUDE.md',
    'lesson.schema.json',
    'lesson.yaml',
    'repo/a.txt',
  ]);
});

test('after a refusal, the script does not tell someone who said yes that they refused', async () => {
  const { run, turn } = harness({}, { mode: 'default' });
  await turn(
    [
      call('Write', { file_path: 'a.txt', content: 'a' }),
      { text: 'You refused.', ...call('Glob', { pattern: '*' }) },
    ],
    {
      answer: () => ({ choice: 'no', comment: 'Not now.' }),
    },
  );
  const lesson = await saved(run);
  expect(lesson).toMatchObject({ problems: [], calls: 2, byStepping: 1, withActions: 2 });
  expect(lesson.said.at(-1)).toMatch(/differs from the one in the recorded run/);
});

test('edits before the first prompt are the repo, and later ones are actions', async () => {
  const { run, turn } = harness();
  run.append({
    type: 'files_edited',
    changes: {
      ...textFiles({ 'a.txt': 'a', '/tmp/x': 'x' }),
      [`${PROJECT}/l`]: { kind: 'link', target: 'a.txt' },
    },
  });
  await turn([read('a.txt')], { prompt: '？' });
  run.append({ type: 'files_edited', changes: textFiles({ 'b.txt': 'b' }) });
  run.append({ type: 'setup_changed', setup: { flags: { tools: ['Read'] } } });
  await turn([read('b.txt'), read('a.txt')], { prompt: '再读一个' });
  expect(await saved(run, 'zh')).toMatchObject({
    problems: [],
    calls: 3,
    byStepping: 2,
    withActions: 3,
    leftOut: ['/tmp/x', 'l'],
  });
});

test('sub-agents, a Stop hook and /compact replay', async () => {
  const hook = { type: 'command', command: 'test -e ok || { echo More >&2; exit 2; }' };
  const { run, turn } = harness({
    'a.txt': 'a',
    '.claude/settings.json': JSON.stringify({ hooks: { Stop: [{ hooks: [hook] }] } }),
  });
  await turn([
    call('Agent', { description: 'Look', prompt: 'Read a.txt', subagent_type: 'general-purpose' }),
    read('a.txt'),
    { text: 'It says a.' },
    { text: 'Finished?' },
    call('Bash', { command: 'touch ok' }),
  ]);
  await turn([], { prompt: '/compact' });
  await turn([read('ok')], { prompt: 'And now?' });
  expect(run.events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['agent_started', 'hooks_ran', 'history_compacted']),
  );
  expect(await saved(run)).toMatchObject({ problems: [], calls: 4, byStepping: 4 });
});

test('a run that is cut off, interrupted or edited at any step makes a lesson that passes', async () => {
  const { lesson } = compileFiles(fixture);
  const options = { lesson, language: 'en', workspace };
  const [run] = await play(walkOf(lesson), options);
  expect(lessonFromRun(run.fork(0), 'Mine', 'en')).toBeUndefined();
  const runs = run.events.slice(1).map(({ seq }) => run.fork(seq));
  for (const event of ['request_sent', 'model_replied', 'permission_decided', 'tool_ran', 'results_sent'])
    for (const action of [{ interrupt: true }, { write: { 'src/hello.js': null } }])
      runs.push(
        ...(await play(
          [{ prompt: 'fix' }, { until: { event: [event] } }, action, { prompt: 'fix' }],
          options,
        )),
      );
  for (const each of runs) {
    const { problems, calls, withActions } = await saved(each);
    expect([problems, withActions]).toEqual([[], calls]);
  }
});

test('a result written by hand is not saved, and the script says that the real one differs', async () => {
  const { lesson } = compileFiles(fixture);
  const [run] = await play([{ prompt: 'fix' }, { results: [{ content: 'forged', error: true }] }], {
    lesson,
    language: 'en',
    workspace,
  });
  const { script, said, problems } = await saved(run);
  expect([problems, script.includes('forged')]).toEqual([[], false]);
  expect(said.at(-1)).toMatch(/differs/);
});
