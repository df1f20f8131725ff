import type { Problem } from '../../transcripts/problems.ts';
import type { Finding } from '../../transcripts/redact/redactor.ts';
import type { ShareOptions } from '../../transcripts/redact/share.ts';
import type { Outline, Queries } from '../../transcripts/replay/queries.ts';
import type { StartingPoint } from '../../transcripts/run/starting-point.ts';

/** A file that the person gave, or one that `loopscope open` serves. */
export type Input = { name: string } & ({ blob: Blob } | { url: string; size: number });

export interface ExportPreview {
  /** The first few hundred. */
  findings: Finding[];
  findingCount: number;
  imagesLeftOut: number;
}

export interface WorkerCalls extends Queries {
  read(inputs: Input[]): Promise<Outline>;
  previewExport(options: ShareOptions): Promise<ExportPreview>;
  writeExport(options: ShareOptions, template: string): Promise<Blob>;
  startingPoint(seq: number): StartingPoint;
}

/** The same calls, answered at once or from another thread. */
export type Answering<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Awaited<Answer> | Promise<Awaited<Answer>>
    : never;
};

export interface Question {
  id: number;
  name: keyof WorkerCalls;
  args: unknown[];
}

export interface Progress {
  read: number;
  total: number;
}

export type WorkerMessage =
  | { progress: Progress }
  | { id: number; answer: unknown }
  | { id: number; failure: string; problem?: Problem };
