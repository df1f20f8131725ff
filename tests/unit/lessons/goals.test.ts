import { expect, test } from 'vitest';
import { explainTry } from '../../../src/lessons/explain-try.ts';
import { goalResults, goalsMet } from '../../../src/lessons/goals.ts';
import { matches } from '../../../src/lessons/matcher.ts';
import { play, walkOf } from '../../../src/lessons/play.ts';
import { startLesson } from '../../../src/lessons/first-run.ts';
import { readRunFile, writeRunFile } from '../../../src/log/run-file.ts';
import { agentOf, requestOf } from '../../../src/log/state.ts';
import { Run } from '../../../src/loop/run.ts';
import en from '../../../src/text/en/challenge.ts';
import { lessonNamed } from '../../support/lessons.ts';
import { inProcessWorkspace } from '../../support/workspace.ts';

const workspace = inProcessWorkspace();
const optionsFor = (id) => ({ lesson: lessonNamed(id), language: 'en', workspace });

test.each([
  ['Order 10351.', true],
  ['订单１０３５１号', true],
  ['10,351', true],
  ['103519', false],
  ['210351', false],
  ['10351.5', false],
])('%j holds the number 10351: %s', (text, holds) => {
  const run = startLesson(lessonNamed('tokens'), 'en');
  run.append({ type: 'user_message', text });
  expect(matches({ number: [10351] }, run, 1)).toBe(holds);
});

test.each(['many-routes', 'bash-only', 'untrusted-text', 'subagent', 'design-a-toolset'])(
  '%s can be solved after its walk and a wrong attempt, in the same run',
  async (id) => {
    const options = optionsFor(id);
    const { wrong, solution } = options.lesson.challenge;
    const [run] = await play([...walkOf(options.lesson), ...Object.values(wrong)[0], ...solution], options);
    expect(await goalsMet(run, options)).not.toContain(false);
  },
  30_000,
);

test('a new system prompt goes out from the next request on, outlasts a restart, and is in the run file', async () => {
  const actions = [
    { prompt: 'read' },
    { set: { system: 'Be brief.' } },
    { restart: true },
    { prompt: 'read' },
  ];
  const [played] = await play(actions, optionsFor('read-readme'));
  const run = Run.restore(readRunFile(writeRunFile({}, played.events)).events);
  const sent = run.events
    .filter(({ type }) => type === 'request_sent')
    .map(({ seq }) => requestOf(agentOf(run.stateAt(seq))).system === 'Be brief.');
  expect(sent).toEqual([false, false, true, true]);
});

test('a description that leaves the weather to the other tool solves the weather lesson', async () => {
  const options = optionsFor('weather');
  const [weather, people] = options.lesson.setup.customTools;
  const description = 'Returns the population of a city. For weather, use get_weather.';
  const [run] = await play([{ set: { customTools: [weather, { ...people, description }] } }], options);
  expect(await goalsMet(run, options)).toEqual([true, true]);
}, 30_000);

async function reasonsAfter(id, actions) {
  const options = optionsFor(id);
  const [run] = await play(actions, options);
  return (await goalResults(run, options)).map(({ failedTry }) => failedTry && explainTry(failedTry, en));
}

test('a goal that fails only in a hidden try says what came of the try, and not its input', async () => {
  const settings = JSON.stringify({ permissions: { allow: ['Bash(npm run *)'] } });
  const [scripts, git] = await reasonsAfter('rules', [{ write: { '.claude/settings.json': settings } }]);
  expect([scripts, git]).toEqual([
    'Not yet: a hidden `Bash` call that should ask first would run without a question.',
    'Not yet: a hidden `Bash` call that should run without a question would ask first.',
  ]);

  const [weather, people] = lessonNamed('weather').setup.customTools;
  const customTools = [
    { ...weather, name: 'other', description: 'Does something.' },
    { ...people, description: 'Returns the weather and the population of a city.' },
  ];
  expect(await reasonsAfter('weather', [{ set: { customTools } }])).toEqual([
    undefined,
    'Not yet: it fails in a hidden test run, where the model called `city_data`.',
  ]);

  const tools = ['Read', 'Write', 'Edit', 'Glob', 'Grep', 'Agent', 'WebFetch'];
  const [, cheaper] = await reasonsAfter('bash-only', [{ set: { tools } }, { prompt: 'timeout' }]);
  expect(cheaper).toMatch(/^Not yet: a hidden test run took ~[\d,]+ tokens\.$/);
}, 30_000);

test('a goal that the run itself does not meet is not tried', async () => {
  expect(await reasonsAfter('bash-only', [])).toEqual([undefined, undefined]);
});
