import { expect, test } from 'vitest';
import { folded, foldedApart, stackCards, tokensOf } from '../../../src/frame/stack.ts';
import { agentOf, estimateRequest } from '../../../src/log/state.ts';
import { lapsOf } from '../../../src/models/cost/laps.ts';
import { app } from '../../../src/text/en/core.ts';
import { startChallenge } from '../../../src/session/challenge.ts';
import { lessonNamed } from '../../support/lessons.ts';
import { newSession, stepTo, stepToEnd } from '../../support/session.ts';

const stackOn = (session) => session.frame.scenes.at(-1).stack;

test('each request divides into what is sent again and what is new, as the cost chart divides it', async () => {
  const session = newSession();
  const requests = [];
  await stepToEnd(session, () => {
    expect(tokensOf(stackOn(session).cards)).toBe(estimateRequest(agentOf(session.branches.state)));
    if (stackOn(session).request) requests.push(stackOn(session).request);
  });
  const laps = lapsOf(session.branches.run.events);
  expect(laps.length).toBeGreaterThan(2);
  expect(requests).toEqual(laps.map(({ cached, resent, fresh }) => ({ cached, resent, fresh })));
});

test('a result lands in a user message, on a card of its own', async () => {
  const session = newSession();
  await stepTo(session, 'results_sent');
  expect(stackOn(session).cards.map(({ title, hasJustLanded }) => [title, !!hasJustLanded])).toEqual([
    ['system + tools', false],
    ['user', false],
    ['assistant › tool_use', false],
    ['user › tool_result', true],
  ]);
});

test('200 messages fold into a few cards, and no token or message is lost', () => {
  const turns = Array.from({ length: 200 }, (_, seq) => ({
    role: seq % 2 ? 'assistant' : 'user',
    entries: [
      { block: { type: 'text', text: `said ${seq}` }, origin: seq % 2 ? 'model' : 'person', seq, tokens: 7 },
    ],
  }));
  const all = stackCards({ tools: '', tokens: 100 }, turns, 199, app);
  for (const room of [0, 2, 3, 8]) {
    const cards = folded(all, room);
    expect(cards).toHaveLength(Math.max(room, 2));
    expect([tokensOf(cards), cards.reduce((sum, { messages }) => sum + messages, 0)]).toEqual([1500, 200]);
    expect(cards.at(-1).line).toBe('said 199');
  }
  const request = stackCards({ tools: '', tokens: 100 }, turns.slice(0, 199), 198, app);
  for (const room of [0, 2, 3, 8]) {
    const cards = foldedApart(request, room);
    expect(cards).toHaveLength(Math.max(room, 2));
    expect([false, true].map((wanted) => tokensOf(cards.filter(({ isNew }) => isNew === wanted)))).toEqual([
      1479, 14,
    ]);
  }
});

test('a summary replaces the stack, which says what is gone', async () => {
  const session = newSession(lessonNamed('tokens'));
  await stepTo(session, 'history_compacted');
  const { cards, compacted } = stackOn(session);
  expect(cards.map(({ title }) => title)).toEqual(['system + tools', 'user › summary']);
  expect(compacted).toBeGreaterThan(cards[1].tokens * 5);
});

test('a sub-agent starts a stack of its own, beside its parent’s', async () => {
  const session = newSession(lessonNamed('subagent'));
  await stepTo(session, 'agent_started');
  await stepTo(session, 'request_sent');
  const [parent, own] = session.frame.scenes.map(({ stack }) => stack);
  expect(parent.cards.at(-1).title).toBe('assistant › tool_use');
  expect([own.request.resent, own.cards.some(({ role }) => role === 'tool_use')]).toEqual([0, false]);
});

test('the first card follows the tools that are switched on, before any request has carried them', async () => {
  const session = newSession(lessonNamed('no-tools'));
  expect(stackOn(session).cards[0].line).toBe(app.stage.noTools);
  await startChallenge(session);
  expect(stackOn(session).cards[0].line).toBe('Read · Bash · Grep');
});
