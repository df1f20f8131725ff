import { proxy, wrap } from 'comlink';
import type { Answering } from '../../session/transcript-session.ts';
import type { WatchReading } from '../../session/watch-session.ts';
import { words } from '../kit/words.svelte.ts';
import type { FirstScreen, Input, OnProgress, TranscriptCalls, WorkerCalls } from './transcript-worker.ts';

export type { Input };
export type AskTranscript = Answering<TranscriptCalls>;

/** A worker for one transcript. Closing it cancels its work and frees its memory. */
export class TranscriptWorker {
  private readonly worker = new Worker(new URL('./transcript-worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly calls = wrap<WorkerCalls>(this.worker);
  private readonly failure = new Promise<Error>((resolve) => {
    this.worker.onerror = ({ message }) => resolve(new Error(message || words().app.loadFailed));
  });

  warmUp(): void {
    void this.calls.warmUp();
  }

  async read(
    inputs: Input[],
    onProgress: OnProgress = () => {},
  ): Promise<FirstScreen & { ask: AskTranscript }> {
    const { port, outline, snapshot } = await this.unlessFailed(this.calls.read(inputs, proxy(onProgress)));
    return { ask: wrap<TranscriptCalls>(port), outline, snapshot };
  }

  watch(): WatchReading<AskTranscript> {
    return {
      take: (lines) => this.unlessFailed(this.calls.takeWatched(lines)),
      open: (index) => this.unlessFailed(this.calls.openWatched(index)),
    };
  }

  /** Questions that are still open are never answered. */
  close(): void {
    this.worker.terminate();
  }

  private unlessFailed<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return Promise.race([answer, this.failure.then((error) => Promise.reject(error))]);
  }
}
