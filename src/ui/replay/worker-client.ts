import { TranscriptError } from '../../transcripts/problems.ts';
import { words } from '../words.ts';
import type { Answering, Progress, Question, WorkerCalls, WorkerMessage } from './protocol.ts';

/** A worker for one transcript. Closing it cancels its work and frees its memory. */
export class TranscriptWorker {
  onProgress?: (progress: Progress) => void;
  readonly ask = new Proxy({} as Answering<WorkerCalls>, {
    get:
      (_, name: keyof WorkerCalls) =>
      (...args: unknown[]) =>
        this.send(name, args),
  });
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting = new Map<
    number,
    { resolve(answer: unknown): void; reject(error: Error): void }
  >();
  private nextId = 0;
  private failure?: Error;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ('progress' in data) return this.onProgress?.(data.progress);
      const waiter = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if ('answer' in data) waiter?.resolve(data.answer);
      else waiter?.reject(data.problem ? new TranscriptError(data.problem) : new Error(data.failure));
    };
    this.worker.onerror = ({ message }) => {
      this.failure = new Error(message || words().app.loadFailed);
      for (const { reject } of this.waiting.values()) reject(this.failure);
    };
  }

  /** Questions that are still open are never answered. */
  close(): void {
    this.worker.terminate();
  }

  private send(name: Question['name'], args: unknown[]): Promise<unknown> {
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.set(id, { resolve, reject });
      this.worker.postMessage({ id, name, args } satisfies Question);
    });
  }
}
