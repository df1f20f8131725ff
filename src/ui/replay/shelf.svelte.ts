import { ExportDraft } from '../export/draft.svelte.ts';
import type { Input, Progress } from './protocol.ts';
import { Viewing } from './viewing.svelte.ts';
import { TranscriptWorker } from './worker-client.ts';

export interface Opened {
  name: string;
  isSample: boolean;
  worker: TranscriptWorker;
  viewing: Viewing;
  draft: ExportDraft;
}

/** The transcript of this tab. It stays while another page is shown, and until a new one has been read. */
class Shelf {
  opened?: Opened = $state.raw();
  reading?: { name: string; worker: TranscriptWorker } = $state.raw();
  progress?: Progress = $state.raw();
  error: unknown = $state.raw();
  /** The person has asked for the start screen although a transcript is open. */
  isChoosing = $state(false);
  /** The options in the address that have been acted on. */
  openedFrom?: string;
  private spare?: TranscriptWorker;

  /** Starts a worker while the person is still looking for a file. */
  warmUp(): void {
    this.spare ??= new TranscriptWorker();
  }

  async read(inputs: Input[], isSample: boolean = false): Promise<void> {
    this.cancel();
    const worker = this.spare ?? new TranscriptWorker();
    const name = inputs[0]?.name.split(/[\\/]/).at(-1) ?? '';
    [this.spare, this.reading, this.progress, this.error] = [
      undefined,
      { name, worker },
      undefined,
      undefined,
    ];
    worker.onProgress = (progress) => (this.progress = progress);
    try {
      const outline = await worker.ask.read(inputs);
      const viewing = new Viewing(worker.ask, outline, await worker.ask.frame(0));
      this.opened?.worker.close();
      const draft = new ExportDraft(viewing.last);
      this.opened = { name: outline.summary.title || name, isSample, worker, viewing, draft };
      this.isChoosing = false;
    } catch (error) {
      worker.close();
      this.fail(error);
    }
    this.reading = undefined;
  }

  fail(error: unknown): void {
    [this.error, this.isChoosing] = [error, true];
  }

  cancel(): void {
    this.reading?.worker.close();
    this.reading = undefined;
    if (this.opened) this.opened.viewing.playing = false;
  }
}

export const shelf = new Shelf();
