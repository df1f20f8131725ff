import { namedBlob } from '../../src/transcripts/import/lines.ts';
import { readTranscript } from '../../src/transcripts/import/read.ts';
import { Replay } from '../../src/transcripts/replay/replay.ts';

export const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join('\n') + '\n';

/** Reads texts or bytes, given by file name. */
export async function openFiles(contents, options?) {
  const files = Object.entries(contents).map(([name, content]) => namedBlob(name, new Blob([content])));
  return new Replay(await readTranscript(files, options));
}

/** Reads one file: a text, or records to write as JSON lines. */
export const open = (content) =>
  openFiles({ 'log.txt': Array.isArray(content) ? jsonLines(content) : content });

export const stepsOf = (replay, kind) => replay.transcript.steps.filter((step) => step.kind === kind);
export const kindsOf = (replay) => replay.transcript.steps.map(({ kind }) => kind).join(' ');

export const text = (words) => ({ type: 'text', text: words });
export const use = (id, name = 'Bash', input = { command: 'ls' }) => ({ type: 'tool_use', id, name, input });
export const resultBlock = (id, content = 'ok', more = {}) => ({
  type: 'tool_result',
  tool_use_id: id,
  content,
  ...more,
});

export const user = (content, more = {}) => ({ type: 'user', message: { role: 'user', content }, ...more });
export const result = (id, content, more = {}) => user([resultBlock(id, content)], more);
export const assistant = (id, content, tokens = 10, more = {}) => ({
  type: 'assistant',
  message: {
    id,
    role: 'assistant',
    model: 'test',
    content,
    usage: { input_tokens: 100, output_tokens: tokens },
  },
  ...more,
});

/** Claude Code records, each the child of the one before unless it says otherwise. Ids are `u0`, `u1` and so on. */
export const chain = (records, common = {}, prefix = 'u') =>
  records.map((record, index) => ({
    parentUuid: index === 0 ? null : `${prefix}${index - 1}`,
    uuid: `${prefix}${index}`,
    sessionId: 's',
    cwd: '/work/app',
    ...common,
    ...record,
  }));

/** A prompt, then a lap for each `[tool, input, output, harness detail]`. */
export const toolSession = (calls, common = {}) =>
  chain(
    [
      user('Go.'),
      ...calls.flatMap(([name, input, output, toolUseResult], index) => [
        assistant(`m${index}`, [use(`t${index}`, name, input)]),
        result(`t${index}`, output, { toolUseResult }),
      ]),
    ],
    common,
  );
