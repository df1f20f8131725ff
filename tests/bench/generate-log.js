#!/usr/bin/env node
// Writes a made-up Claude Code session log, the same for the same seed.
//   node tests/bench/generate-log.js OUT.jsonl (--megabytes N | --steps N) [--seed N]
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const CWD = '/home/learner/project';
const FILE_COUNT = 300;
const LAPS_PER_CONTEXT = 150;
const WORDS =
  'order cart price total user query cache route token parse render state queue retry limit'.split(' ');

/** A linear congruential generator: plenty for picking words. */
function randomFrom(seed) {
  let state = seed >>> 0;
  return (below) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
}

/** Yields `[record, steps]` without end, `steps` being how many steps the record adds to the replay. */
function* session(seed) {
  const random = randomFrom(seed);
  const word = () => WORDS[random(WORDS.length)];
  const sentence = (length) => Array.from({ length }, word).join(' ');
  const codeLine = () => `  const ${word()}${random(1e6)} = ${word()}("${word()}", ${random(100)});`;
  const files = new Map();
  let [serial, parentUuid, time, context] = [0, null, Date.UTC(2026, 0, 5, 9), 18_000];

  function record(type, more) {
    const uuid = `00000000-0000-4000-8000-${String(++serial).padStart(12, '0')}`;
    const timestamp = new Date((time += 200 + random(4000))).toISOString();
    const common = { isSidechain: false, userType: 'external', cwd: CWD, sessionId: `generated-${seed}` };
    const made = {
      parentUuid,
      ...common,
      version: '2.1.100',
      gitBranch: 'main',
      type,
      ...more,
      uuid,
      timestamp,
    };
    parentUuid = uuid;
    return made;
  }
  const user = (content, more) => record('user', { message: { role: 'user', content }, ...more });

  function toolUse() {
    const number = random(FILE_COUNT);
    const filePath = `${CWD}/src/${WORDS[number % WORDS.length]}-${number}.js`;
    const lines = files.get(filePath);
    const roll = random(10);
    if (roll < 2 && lines) {
      const [at, originalFile] = [random(lines.length), lines.join('\n')];
      const input = { file_path: filePath, old_string: lines[at], new_string: (lines[at] = codeLine()) };
      return { name: 'Edit', input, content: `Edited ${filePath}.`, detail: { filePath, originalFile } };
    }
    if (roll < 5) {
      const read = lines ?? Array.from({ length: 10 + random(120) }, codeLine);
      files.set(filePath, read);
      const content = read.map((line, index) => `${index + 1}\t${line}`).join('\n');
      const file = { filePath, content: read.join('\n'), startLine: 1, totalLines: read.length };
      return { name: 'Read', input: { file_path: filePath }, content, detail: { type: 'text', file } };
    }
    const content = Array.from({ length: 1 + random(25) }, () => sentence(7)).join('\n');
    if (roll < 7) return { name: 'Grep', input: { pattern: word() }, content, detail: { content } };
    const input = { command: `npm test -- ${word()}`, description: sentence(4) };
    return {
      name: 'Bash',
      input,
      content,
      isError: random(6) === 0,
      detail: { stdout: content, stderr: '' },
    };
  }

  function* lap(number, callCount) {
    const uses = Array.from({ length: callCount }, (_, index) => ({
      id: `toolu_${number}_${index}`,
      ...toolUse(),
    }));
    const blocks = [
      ...(random(3) === 0
        ? [{ type: 'thinking', thinking: sentence(40), signature: 'c2ln'.repeat(80) }]
        : []),
      { type: 'text', text: `${sentence(callCount ? 12 : 80)}.` },
      ...uses.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input })),
    ];
    for (const [index, block] of blocks.entries()) {
      const usage = { input_tokens: 4, cache_read_input_tokens: context, output_tokens: 40 * (index + 1) };
      const message = {
        id: `msg_${number}`,
        role: 'assistant',
        model: 'claude-sonnet-4-5',
        content: [block],
        usage,
      };
      yield [record('assistant', { message, requestId: `req_${number}` }), index === 0 ? 2 : 1];
    }
    for (const { id, content, isError, detail } of uses) {
      context += Math.ceil(content.length / 4);
      yield [
        user([{ type: 'tool_result', tool_use_id: id, content, is_error: isError }], {
          toolUseResult: detail,
        }),
        2,
      ];
    }
  }

  for (let laps = 0, compactedAt = 0; ;) {
    if (laps - compactedAt > LAPS_PER_CONTEXT) {
      const compactMetadata = { trigger: 'auto', preTokens: context };
      yield [record('system', { subtype: 'compact_boundary', compactMetadata }), 1];
      yield [user(sentence(300), { isCompactSummary: true }), 1];
      [compactedAt, context] = [laps, 19_000];
    }
    yield [user(`Please ${sentence(15)}.`), 1];
    for (let left = 2 + random(12); left >= 0; left--)
      yield* lap(++laps, left === 0 ? 0 : 1 + Number(random(4) === 0));
  }
}

/** The log's lines, ending at the first end of a turn that reaches `bytes` or `steps`. */
export function* generateLines({ bytes = Infinity, steps = Infinity, seed = 1 }) {
  let [written, made] = [0, 0];
  for (const [record, added] of session(seed)) {
    if ((written >= bytes || made >= steps) && typeof record.message?.content === 'string') return;
    const line = `${JSON.stringify(record)}\n`;
    [written, made] = [written + line.length, made + added];
    yield line;
  }
}

export function writeLog(path, options) {
  return pipeline(generateLines(options), createWriteStream(path));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = { type: 'string' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { megabytes: text, steps: text, seed: text },
  });
  const [bytes, steps] = [values.megabytes * 1e6 || undefined, Number(values.steps) || undefined];
  if (!positionals[0] || !(bytes ?? steps)) {
    console.error('Usage: generate-log.js OUT.jsonl (--megabytes N | --steps N) [--seed N]');
    process.exit(2);
  }
  await writeLog(positionals[0], { bytes, steps, seed: Number(values.seed ?? 1) });
}
