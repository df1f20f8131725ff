/** Holds one transcript, so that the page never has to. */
import { namedBlob, type TranscriptFile } from '../../transcripts/import/lines.ts';
import { readTranscript } from '../../transcripts/import/read.ts';
import { playerFile } from '../../transcripts/player-file.ts';
import { TranscriptError } from '../../transcripts/problems.ts';
import type { Shared, ShareOptions } from '../../transcripts/redact/share.ts';
import { queriesOf } from '../../transcripts/replay/queries.ts';
import { Replay } from '../../transcripts/replay/replay.ts';
import { startingPoint } from '../../transcripts/run/starting-point.ts';
import type { Input, Question, WorkerCalls, WorkerMessage } from './protocol.ts';

const PROGRESS_EVERY_MS = 100;
const FINDINGS_SHOWN = 300;

const send = (message: WorkerMessage): void => postMessage(message);

function fileOf(input: Input): TranscriptFile {
  if ('blob' in input) return namedBlob(input.name, input.blob);
  const stream = (): ReadableStream<Uint8Array> => {
    const { readable, writable } = new TransformStream();
    fetch(input.url)
      .then(({ ok, status, body }) => {
        if (!ok || !body) throw new Error(`${input.name}: HTTP ${status}`);
        return body.pipeTo(writable);
      })
      .catch((error) => writable.abort(error).catch(() => {}));
    return readable;
  };
  return { ...input, stream };
}

function callsOn(replay: Replay): Omit<WorkerCalls, 'read'> {
  let last: { key: string; shared: Shared } | undefined;
  /** Saving follows a preview with the same options, and redaction is slow. */
  async function share(options: ShareOptions): Promise<Shared> {
    const { shareTranscript } = await import('../../transcripts/redact/share.ts');
    const key = JSON.stringify(options);
    if (last?.key !== key) last = { key, shared: shareTranscript(replay.transcript, options) };
    return last.shared;
  }
  return {
    ...queriesOf(replay),
    async previewExport(options) {
      const { findings, imagesLeftOut } = await share(options);
      return { findings: findings.slice(0, FINDINGS_SHOWN), findingCount: findings.length, imagesLeftOut };
    },
    writeExport: async (options, template) => new Blob(playerFile(template, await share(options))),
    startingPoint: (seq) => startingPoint(replay, seq),
  };
}

const calls: Partial<WorkerCalls> = {
  async read(inputs) {
    let reportedAt = 0;
    const onProgress = (read: number, total: number): void => {
      if (read < total && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      send({ progress: { read, total } });
    };
    const replay = new Replay(await readTranscript(inputs.map(fileOf), { onProgress }));
    return Object.assign(calls, callsOn(replay)).outline();
  },
};

addEventListener('message', async ({ data: { id, name, args } }: MessageEvent<Question>) => {
  try {
    send({ id, answer: await (calls[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    const problem = error instanceof TranscriptError ? error.problem : undefined;
    send({ id, failure: (error as Error).message, problem });
  }
});
