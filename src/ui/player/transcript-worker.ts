/** Holds one transcript, or the conversations of one `loopscope watch`, so that the page never has to. */
import { expose, proxy, transfer, type ProxyMarked } from 'comlink';
import type { RecordedCalls } from '../../lessons/audit/recorded-calls.ts';
import { LiveWatch, type Grown } from '../../transcripts/exchanges/live-watch.ts';
import { loadPriceTable, priceListOf } from '../../transcripts/findings/price-list.ts';
import { namedBlob, type TranscriptFile } from '../../transcripts/import/lines.ts';
import { readTranscript } from '../../transcripts/import/read.ts';
import type { Transcript } from '../../transcripts/model.ts';
import { openEnded } from '../../transcripts/open-ended.ts';
import { playerFile } from '../../transcripts/player-file.ts';
import { TranscriptError } from '../../transcripts/problems.ts';
import type { Finding } from '../../transcripts/redact/redactor.ts';
import type { Shared, ShareOptions } from '../../transcripts/redact/share.ts';
import { GrowingReplay } from '../../transcripts/replay/growing.ts';
import type { Outline, Queries } from '../../transcripts/replay/queries.ts';
import type { Snapshot } from '../../transcripts/replay/snapshot.ts';
import { startingPoint, type StartingPoint } from '../../transcripts/run/starting-point.ts';

/** A file that the person gave, or one that `loopscope open` serves. */
export type Input = { name: string } & ({ blob: Blob } | { url: string; size: number });

export type OnProgress = (read: number, total: number) => void;

export interface ExportPreview {
  findings: Finding[];
  imagesLeftOut: number;
}

export interface TranscriptCalls extends Queries {
  previewExport(options: ShareOptions): Promise<ExportPreview>;
  writeExport(options: ShareOptions, template: string): Promise<Blob>;
  startingPoint(seq: number): StartingPoint;
  recordedCalls(): Promise<RecordedCalls>;
  /** Replaces the transcript with that of a log that is still being written. */
  readAgain(inputs: Input[]): Promise<void>;
}

/** What the first screen needs comes with the end of the reading, so that no other work of the worker gets between. */
export interface FirstScreen {
  outline: Outline;
  snapshot: Snapshot;
}

export type WorkerCalls = typeof calls;

const PROGRESS_EVERY_MS = 100;

/** An Error would reach the page without its fields. */
function asData(error: unknown): never {
  throw error instanceof TranscriptError ? error.problem : error;
}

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

function callsOn(growing: GrowingReplay): TranscriptCalls {
  let last: { key: string; transcript: Transcript; shared: Shared } | undefined;
  /** Saving follows a preview with the same options, and redaction is slow. */
  async function share(options: ShareOptions): Promise<Shared> {
    const { shareTranscript } = await import('../../transcripts/redact/share.ts');
    const key = JSON.stringify(options);
    const { transcript } = growing.replay;
    if (last?.key !== key || last.transcript !== transcript)
      last = { key, transcript, shared: shareTranscript(transcript, options) };
    return last.shared;
  }
  return {
    ...growing.queries,
    async previewExport(options) {
      const { findings, imagesLeftOut } = await share(options).catch(asData);
      return { findings, imagesLeftOut };
    },
    writeExport: (options, template) =>
      share(options)
        .then(
          async (shared) =>
            new Blob(playerFile(template, { ...shared, prices: await priceListOf(shared.transcript) })),
        )
        .catch(asData),
    recordedCalls: async () =>
      (await import('../../lessons/audit/recorded-calls.ts')).recordedCalls(growing.replay.transcript),
    readAgain: async (inputs) =>
      growing.replace(openEnded(await readTranscript(inputs.map(fileOf)).catch(asData))),
    startingPoint: (seq) => startingPoint(growing.replay, seq),
  };
}

async function read(inputs: Input[], report: OnProgress): Promise<FirstScreen & { port: MessagePort }> {
  let reportedAt = 0;
  const onProgress: OnProgress = (done, total) => {
    if (done < total && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report(done, total);
  };
  const transcript = await readTranscript(inputs.map(fileOf), { onProgress }).catch(asData);
  const answers = callsOn(new GrowingReplay(transcript));
  const { port1, port2: port } = new MessageChannel();
  expose(answers, port1);
  return transfer({ port, outline: answers.outline(), snapshot: answers.snapshot(0) }, [port]);
}

const watch = new LiveWatch();

const calls = {
  /** Loads what the summary will need. That shows any failure. */
  warmUp: (): void => void loadPriceTable().catch(() => {}),
  read,
  takeWatched: (lines: string[]): Grown[] => watch.take(lines),
  openWatched: (index: number): TranscriptCalls & ProxyMarked => proxy(callsOn(watch.open(index))),
};

expose(calls);
