import { expect, test } from 'vitest';
import {
  callsTowardsPar,
  checkGoals,
  controlsOfChallenge,
  stageOfChallenge,
  startChallenge,
  watchSolution,
} from '../../../src/session/challenge.ts';
import { startAfresh } from '../../../src/session/what-if.ts';
import { lessonNamed } from '../../support/lessons.ts';
import {
  newSession,
  send,
  smallLesson,
  stepTo,
  stepToEnd,
  switchLanguage,
  TYPO_FILE,
  writeFile,
} from '../../support/session.ts';

function withProgress() {
  const reached = new Set();
  const progress = { record: (mark) => reached.add(mark), resetAt: () => 0 };
  return { session: newSession(smallLesson, { progress }), reached, progress };
}

async function solve(session) {
  await writeFile(session, TYPO_FILE, 'Hello');
  await stepToEnd(session);
  return (await checkGoals(session)).outcome;
}

test('the end of the lesson’s run counts as walked, and not as solved', async () => {
  const { session, reached } = withProgress();
  await stepTo(session, 'results_sent');
  expect([...reached]).toEqual([]);
  await stepToEnd(session);
  expect(await checkGoals(session)).toEqual({ met: [false], outcome: 'open' });
  expect([...reached]).toEqual(['walked']);
});

test('a prompt that the script does not know counts for nothing', async () => {
  const { session, reached } = withProgress();
  await send(session, 'Write me a poem');
  await stepTo(session, 'turn_ended');
  expect([...reached]).toEqual([]);
});

test('a watched solution is not the learner’s own, even taken over, but one from the start is', async () => {
  const { session, reached } = withProgress();
  await watchSolution(session);
  session.seekStep(Infinity);
  expect((await checkGoals(session)).outcome).toBe('shown');
  session.back();
  session.drivers.handOver('human');
  await stepTo(session, 'turn_ended');
  expect(session.branches.all).toHaveLength(3);
  expect([(await checkGoals(session)).outcome, [...reached]]).toEqual(['shown', []]);

  session.drivers.handOver('script');
  startAfresh(session);
  expect([await solve(session), reached.has('solved')]).toEqual(['solved', true]);
});

test('a run from before a reset does not count again, in either language', async () => {
  const { session, reached, progress } = withProgress();
  expect(await solve(session)).toBe('solved');
  const resetAt = session.branches.run.events[1].time + 1;
  progress.resetAt = () => resetAt;
  reached.clear();
  await switchLanguage(session, 'zh');
  expect([(await checkGoals(session)).outcome, [...reached]]).toEqual(['shown', []]);
});

test('a challenge that goes on from the walk has begun only once the learner acts', async () => {
  const session = newSession({ ...smallLesson, challenge: { ...smallLesson.challenge, start: undefined } });
  await stepToEnd(session);
  expect(stageOfChallenge(session)).toBe('open');
  await writeFile(session, TYPO_FILE, 'Hello');
  expect(stageOfChallenge(session)).toBe('begun');
});

test('a challenge with a scene of its own waits to be started', async () => {
  const session = newSession({ ...smallLesson, challenge: { ...smallLesson.challenge, start: [] } });
  await writeFile(session, TYPO_FILE, 'Hello');
  expect(stageOfChallenge(session)).toBe('needsStart');
  await startChallenge(session);
  expect(stageOfChallenge(session)).toBe('begun');
});

test('a challenge offers the controls that its solution uses, and no others', () => {
  const solution = [{ set: { tools: [] } }, { restart: true }, { prompt: 'fix' }];
  expect(controlsOfChallenge({ ...smallLesson, challenge: { ...smallLesson.challenge, solution } })).toEqual({
    files: false,
    tools: true,
    tokens: false,
    mode: false,
    interrupt: false,
    restart: true,
  });
});

test('a challenge does not go on with the lesson’s prompts, which would undo its solution', async () => {
  const session = newSession(lessonNamed('tokens'));
  await startChallenge(session);
  const input = { pattern: 'ERROR', path: 'logs/mail.log', output_mode: 'content' };
  await session.input.reply({ calls: [{ name: 'Grep', input }] });
  await stepTo(session, 'request_sent');
  await session.input.reply({ text: '10351' });
  await stepTo(session, 'turn_ended');
  await session.next();
  expect([session.input.text, (await checkGoals(session)).outcome]).toEqual(['', 'solved']);
});

test('par leaves out a failed try that the goals forgive', async () => {
  const session = newSession(lessonNamed('many-routes'));
  await startChallenge(session);
  for (const key of ['vague', 'named']) {
    await send(session, session.text.prompts[key]);
    await stepTo(session, 'turn_ended');
  }
  expect(session.branches.state.totals.calls).toBeGreaterThan(2);
  expect(callsTowardsPar(session)).toBe(1);
});
