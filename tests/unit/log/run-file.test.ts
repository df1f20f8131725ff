import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROJECT } from '../../../src/log/files.ts';
import { eventSchema } from '../../../src/log/run-file-schema.ts';
import { readRunFile, RunFileError, writeRunFile } from '../../../src/log/run-file.ts';
import { agentOf, requestOf } from '../../../src/log/state.ts';
import { Run } from '../../../src/loop/run.ts';
import { call, harness } from '../../support/harness.ts';

const saved = readFileSync(new URL('../../fixtures/run-file-v1.json', import.meta.url), 'utf8');
const SEEDED = { seed: 4, numRuns: 300 };

function edited(change) {
  const file = JSON.parse(saved);
  change(file, (type) => file.events.find((event) => event.type === type));
  return JSON.stringify(file);
}

describe('version 1', () => {
  test('opens, replays, and is written back unchanged', () => {
    const { meta, events } = readRunFile(saved);
    expect(meta).toEqual({ title: '修正拼写', lesson: 'fix-a-typo', language: 'zh' });
    const run = Run.restore(events);
    expect(run.state.files.get(`${PROJECT}/a.txt`).text).toBe('receive\n');
    expect(writeRunFile(meta, run.events)).toBe(saved);
  });

  test('has a sample of every event type', () => {
    const known = eventSchema.def.options.map((option) => option.shape.type.def.values[0]);
    expect(new Set(readRunFile(saved).events.map(({ type }) => type))).toEqual(new Set(known));
  });

  test('reads the same pretty-printed, with a BOM and CRLF', () => {
    const text = `\uFEFF\r\n${JSON.stringify(JSON.parse(saved), null, 2).replaceAll('\n', '\r\n')}`;
    expect(readRunFile(text)).toEqual(readRunFile(saved));
  });
});

test('any prompt and tool input come back as the same request, byte for byte', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), fc.json(), async (text, json) => {
      const { run, turn } = harness();
      const input = JSON.parse(`{"z":${json},"__proto__":{"polluted":true}}`);
      await turn([call('Read', input)], { prompt: `Say ${text}` });
      const { meta, events } = readRunFile(writeRunFile({ title: text }, run.events));
      const request = ({ state }) => JSON.stringify(requestOf(agentOf(state)));
      expect([meta.title, request(Run.restore(events))]).toEqual([text, request(run)]);
      expect({}.polluted).toBeUndefined();
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

describe('a bad file', () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;

  test.each([
    ['', /not valid JSON/],
    [saved.slice(0, 500), /not valid JSON/],
    ['[]', /not a run file/],
    [edited((file) => (file.version = 2)), /version 2.*Update Loopscope/],
    [edited((file) => (file.title = 5)), /run file, field title: .*expected string/],
    [edited((file) => (file.events = [])), /no events/],
    [edited((file) => file.events.splice(2, 1)), /Event 2 .* has seq 3/],
    [edited((file) => (file.events[0].position = 'tool_use')), /Event 0 .* must be run_started/],
    [edited((file) => (file.events[1].type = 'nap')), /Event 1 \(nap\), field type/],
    [edited((file) => (file.events[1].changes = {})), /Event 1 \(user_message\): .*"changes"/],
    [edited((_, first) => delete first('tool_ran').outcome.content), /\(tool_ran\), field outcome.content/],
    [edited((file) => (file.events[0].files['/b'] = { kind: 'binary', base64: '?' })), /expected base64/],
    [edited((file) => (file.events[0].files['/a/../b'] = { kind: 'folder' })), /absolute path/],
    [saved.replace('"files":{', '"files":{"__proto__":5,'), /field files.__proto__: .*absolute path/],
    [saved.replace('"params":{', `"params":{"deep":${nested},`), /Event 0 .* nested more than 500/],
    [' '.repeat(200_000_001), /at most 200 million/],
  ])('is refused with its cause and place (%#)', (text, message) => {
    expect(() => readRunFile(text)).toThrow(message);
  });

  test('with any one value changed is refused plainly, or is safe to replay', () => {
    const placesIn = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
        : [];
    fc.assert(
      fc.property(fc.nat(), fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }), (pick, value) => {
        const text = edited((file) => {
          const places = placesIn(file);
          const [parent, key] = places[pick % places.length];
          parent[key] = value;
        });
        try {
          Run.restore(readRunFile(text).events);
        } catch (error) {
          if (!(error instanceof RunFileError))
            expect(error.message).toMatch(/^Event \d+, \w+, cannot happen/);
        }
      }),
      SEEDED,
    );
  });
});
