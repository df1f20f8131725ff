import { followLog } from '../../session/follow-log.ts';
import type { TranscriptSession } from '../../session/transcript-session.ts';
import { TranscriptWorker, type AskTranscript, type Input } from './transcript-client.ts';
import { replayPreferences } from './transcript-preferences.ts';

export interface Opened {
  name: string;
  isSample: boolean;
  worker: TranscriptWorker;
  ask: AskTranscript;
  session: TranscriptSession;
}

export interface OpenOptions {
  isSample: boolean;
  showsSummary: boolean;
}

/** The transcript of this tab. It stays while another page is shown, and until a new one has been read. */
class Transcripts {
  opened?: Opened = $state.raw();
  reading?: { name: string; worker: TranscriptWorker } = $state.raw();
  progress?: { read: number; total: number } = $state.raw();
  error: unknown = $state.raw();
  /** The person has asked for the start screen although a transcript is open. */
  isChoosing = $state(false);
  /** The options in the address that have been acted on. */
  openedFrom?: string;
  private spare?: TranscriptWorker;
  private following?: AbortController;

  /** Starts a worker while the person is still looking for a file. */
  warmUp(): void {
    this.spare ??= new TranscriptWorker();
    this.spare.warmUp();
  }

  async read(inputs: Input[], { isSample, showsSummary }: OpenOptions): Promise<void> {
    this.cancel();
    const worker = this.spare ?? new TranscriptWorker();
    const name = inputs[0]?.name.split(/[\\/]/).at(-1) ?? '';
    this.spare = this.progress = this.error = undefined;
    this.reading = { name, worker };
    try {
      const [{ ask, outline, snapshot }, { TranscriptSession }] = await Promise.all([
        worker.read(inputs, (read, total) => (this.progress = { read, total })),
        import('../../session/transcript-session.ts'),
      ]);
      // The worker sums up while the page draws. The summary asks again, and shows any failure.
      if (showsSummary) Promise.resolve(ask.report()).catch(() => {});
      const session = new TranscriptSession(ask, outline, snapshot, replayPreferences);
      session.inspector.showSummary(showsSummary);
      this.following?.abort();
      this.opened?.worker.close();
      this.opened = { name: outline.summary.title || name, isSample, worker, ask, session };
      this.isChoosing = false;
    } catch (error) {
      worker.close();
      this.fail(error);
    }
    this.reading = undefined;
  }

  /** Goes to the end of the open transcript, and plays on as its files grow. */
  follow(list: () => Promise<Input[] | undefined>): void {
    if (!this.opened) return;
    const { ask, session } = this.opened;
    this.following = new AbortController();
    const readAgain = async (inputs: Input[]): Promise<void> => ask.readAgain(inputs);
    void followLog(session, { list, readAgain }, this.following.signal);
  }

  fail(error: unknown): void {
    this.error = error;
    this.isChoosing = true;
  }

  cancel(): void {
    this.reading?.worker.close();
    this.reading = undefined;
  }
}

export const transcripts = new Transcripts();
