import { describe, expect, it } from 'vitest';
import { PROJECT, textAt } from '../../../src/log/files.ts';
import { agentOf, requestOf } from '../../../src/log/state.ts';
import { runUntil } from '../../../src/loop/run-until.ts';
import { agree } from '../../../src/loop/waiting.ts';
import { answering } from '../../../src/loop/user.ts';
import { Run } from '../../../src/loop/run.ts';
import { pairingError } from '../../../src/models/api-rules.ts';
import { humanModel } from '../../../src/models/simulated.ts';
import { Replay } from '../../../src/transcripts/replay/replay.ts';
import { snapshotAt } from '../../../src/transcripts/replay/snapshot.ts';
import { continueFrom } from '../../../src/transcripts/run/continue.ts';
import { startingPoint } from '../../../src/transcripts/run/starting-point.ts';
import sampleText from '../../../src/transcripts/sample/made-up-session.jsonl?raw';
import { generateLines } from '../../bench/generate-log.js';
import { call } from '../../support/harness.ts';
import { open, stepsOf, toolSession } from '../../support/transcripts.ts';
import { inProcessWorkspace } from '../../support/workspace.ts';

const sample = await open(sampleText);
const last = sample.transcript.steps.length - 1;
const [firstCall, secondCall] = stepsOf(sample, 'call');

describe('queries', () => {
  it('gives the pending calls, the lap and the totals at a step', () => {
    const pendingAt = (seq) => sample.state(seq).pendingCalls.map(({ tool }) => tool);
    expect([secondCall.seq, firstCall.result, secondCall.result].map(pendingAt)).toEqual([
      ['Grep', 'Bash'],
      ['Bash'],
      [],
    ]);
    expect(sample.state(secondCall.result)).toMatchObject({
      lap: 1,
      totals: { requests: 1, calls: 2, errors: 1 },
    });
  });

  it('sizes the context by origin, and empties it at a compaction', () => {
    const [{ seq }] = stepsOf(sample, 'compaction');
    expect(sample.state(firstCall.result).context.byOrigin.tool_result).toBe(44);
    expect(Object.keys(sample.state(seq + 1).context.byOrigin)).toEqual(['summary']);
  });

  it('sums up tools, primitives, failures and repeats', () => {
    const { primitives, failures, repeats, tools } = sample.overview();
    expect(primitives).toEqual({ perceive: 1, search: 2, modify: 1, execute: 4, fetch: 0, other: 1 });
    expect(tools[0]).toMatchObject({ name: 'Bash', calls: 4, errors: 2 });
    expect(failures.map(({ cause }) => cause)).toEqual(['failed', 'api_error', 'refused']);
    expect(repeats).toMatchObject([{ tool: 'Bash', count: 2, preview: '{"command":"npm test"}' }]);
  });

  it('searches plain text, filters, and finds the next error', () => {
    expect(sample.pick([...sample.find({ text: 'MATH.FLOOR(' })])).toMatchObject([
      { kind: 'result', tool: 'Read' },
    ]);
    expect(sample.find({ text: '--force' }).length).toBe(1);
    expect(sample.find({ text: '--force', liveOnly: true }).length).toBe(0);
    expect(sample.next(0, { errors: true })).toBe(secondCall.result);
    expect(sample.next(secondCall.result, { errors: true }, -1)).toBeUndefined();
  });

  it('answers in plain data', () => {
    const answers = [
      sample.summary(),
      sample.timeline(),
      sample.overview(),
      sample.state(last),
      sample.request(last),
    ];
    expect(structuredClone(answers)).toStrictEqual(answers);
  });
});

describe('files', () => {
  const file_path = '/work/app/a.txt';
  const edit = (old_string, new_string) => ['Edit', { file_path, old_string, new_string }];
  const read = (output, more = {}, totalLines?) => [
    'Read',
    { file_path, ...more },
    output,
    { file: { totalLines } },
  ];
  async function after(...calls) {
    const replay = await open(toolSession(calls));
    const seq = calls.length * 4;
    return { ...replay.file(file_path, seq), hunks: replay.edits(seq)[0]?.hunks };
  }

  it('applies an edit to a file that was read in full', async () => {
    expect(
      await after(read('1\ta\n2\tb\n3\t\n\n<system-reminder>No.</system-reminder>'), edit('b', '$&')),
    ).toMatchObject({
      content: { complete: true, parts: [{ text: 'a\n$&\n' }] },
      hunks: [{ oldStart: 1, lines: [' a', '-b', '+$&'] }],
    });
  });

  it('leaves what was not read unknown, and joins reads that add up', async () => {
    const [top, bottom] = [read('1→a', { limit: 1 }, 3), read('3→c', { offset: 3 }, 3)];
    const parts = [
      { line: 1, text: 'a\na' },
      { line: 4, text: 'c' },
    ];
    expect((await after(top, bottom, edit('a', 'a\na'))).content).toEqual({ complete: false, parts });
    expect((await after(top, bottom, read('2→b', { offset: 2 }, 3))).content.complete).toBe(true);
  });

  it('shows an edit of an unseen file without a place', async () => {
    const { content, hunks } = await after(edit('x', 'y'));
    expect([content, hunks]).toEqual([
      { complete: false, parts: [{ text: 'y' }] },
      [{ lines: ['-x', '+y'] }],
    ]);
  });

  it('guesses nothing from a command, and believes a later read', async () => {
    const calls = [read('1\ta\n2\tb'), ['Bash', { command: 'echo z > a.txt' }]];
    expect(await after(...calls)).toMatchObject({ mayBeStale: true, content: { parts: [{ text: 'a\nb' }] } });
    expect(await after(...calls, read('1\tz'))).toMatchObject({
      mayBeStale: false,
      content: { parts: [{ text: 'z' }] },
    });
    expect((await after(...calls, read('1\ta'))).content.parts).toEqual([{ line: 1, text: 'a' }]);
  });

  it("follows Codex's patches", async () => {
    const patch = (body) => ['apply_patch', { input: `*** Begin Patch\n${body}\n*** End Patch` }];
    const { content } = await after(
      patch('*** Add File: a.txt\n+a\n+b'),
      patch('*** Update File: a.txt\n@@\n a\n-b\n+c'),
    );
    expect(content).toEqual({ complete: true, parts: [{ line: 1, text: 'a\nc\n' }] });
  });

  it('gives the same content going back through a long chain of edits', async () => {
    const edits = Array.from({ length: 100 }, (_, index) => edit(`v${index}`, `v${index + 1}`));
    const replay = await open(toolSession([read('1\tv0'), ...edits]));
    for (let index = 100; index >= 0; index--)
      expect(replay.file(file_path, 4 + index * 4).content.parts[0].text).toBe(`v${index}`);
  });
});

describe('continue from here', () => {
  it('gives a history that the API accepts at every step, with no decision made up', () => {
    for (let seq = 0; seq <= last; seq++) {
      const run = Run.restore(continueFrom(startingPoint(sample, seq)).events);
      expect(pairingError(requestOf(agentOf(run.state)).messages)).toBeUndefined();
      expect(run.events.filter(({ type }) => /permission|hook|tool_ran/.test(type))).toEqual([]);
    }
  });

  it('says what is missing', () => {
    expect(continueFrom(startingPoint(sample, secondCall.seq)).missing).toEqual([
      { code: 'own_harness' },
      { code: 'moved', from: '/home/learner/shop', to: PROJECT },
      ...[
        { code: 'images', count: 1 },
        { code: 'thinking', count: 1 },
        { code: 'results', count: 2 },
      ],
    ]);
  });

  it('goes on with real tools on the rebuilt files', async () => {
    const { result } = stepsOf(sample, 'call').find(({ block }) => block.name === 'Edit');
    const run = Run.restore(continueFrom(startingPoint(sample, result)).events);
    expect(textAt(run.state.files, `${PROJECT}/src/price.js`)).toContain('Math.round');
    const model = humanModel([call('Read', { file_path: 'src/price.js' }), { text: 'Done.' }]);
    await runUntil(run, { user: answering(agree), model, workspace: inProcessWorkspace() });
    expect(run.events.findLast(({ type }) => type === 'tool_ran').outcome.content).toContain('Math.round');
  });
});

it('generates the same clean log for the same seed, of about the steps asked for', async () => {
  const generate = () => [...generateLines({ steps: 2000, seed: 3 })].join('');
  const { steps, warnings, callsWithoutResult } = (await open(generate())).summary();
  expect(generate() === generate()).toBe(true);
  expect([Math.floor(steps / 200), warnings, callsWithoutResult]).toEqual([10, [], 0]);
});

it('a step is the same whether it is the first to be asked for, or all were summed up before', async () => {
  const { transcript } = sample;
  const summed = new Replay(transcript);
  snapshotAt(summed, transcript.steps.length - 1);
  expect(summed.changedFiles().length).toBeGreaterThan(0);
  expect(new Replay(transcript).changedFiles()).toEqual(summed.changedFiles());
  for (const { seq } of transcript.steps) {
    expect(snapshotAt(new Replay(transcript), seq)).toEqual(snapshotAt(summed, seq));
    expect(new Replay(transcript).edits(seq)).toEqual(summed.edits(seq));
  }
});
