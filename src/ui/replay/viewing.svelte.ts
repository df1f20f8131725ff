import { STEP_KINDS } from '../../transcripts/model.ts';
import type { Frame } from '../../transcripts/replay/frame.ts';
import type { Outline, Queries } from '../../transcripts/replay/queries.ts';
import type { Filter } from '../../transcripts/replay/replay.ts';
import { FLAGS } from '../../transcripts/replay/timeline.ts';
import type { Answering } from './protocol.ts';

export type Tab = 'step' | 'messages' | 'request' | 'file' | 'search' | 'warnings';

const EVEN_STEP_MS = 2000;
const REAL_STEP_MS = { least: 150, most: 10_000 };
const REQUEST = STEP_KINDS.indexOf('request');

/** Where a person is in one transcript, and how they look at it. */
export class Viewing {
  /** What is on screen. It follows `target` as fast as the transcript answers. */
  frame: Frame;
  target = $state(0);
  direction: 'forward' | 'back' = $state('forward');
  playing = $state(false);
  realPacing = $state(false);
  trouble: unknown = $state.raw();
  markedCall?: string = $state();
  /** Without one, the tab follows the step. */
  pinnedTab?: Tab = $state();
  chosenPath?: string = $state();
  filter: Filter = $state({});
  /** With it, stepping stops only at these steps. */
  only?: Uint32Array = $state.raw();
  readonly last: number;
  private isFetching = false;

  constructor(
    readonly ask: Answering<Queries>,
    readonly outline: Outline,
    first: Frame,
  ) {
    this.frame = $state.raw(first);
    this.last = outline.summary.steps - 1;
  }

  get seq(): number {
    return this.frame.step.seq;
  }

  seek(seq: number | undefined): void {
    if (seq === undefined || Number.isNaN(seq)) return;
    this.target = Math.min(Math.max(Math.trunc(seq), 0), this.last);
    if (!this.isFetching) void this.catchUp();
  }

  /** A move of the person's own, which pauses. */
  jump(seq: number | undefined): void {
    this.playing = false;
    this.seek(seq);
  }

  neighbour(direction: 1 | -1): number | undefined {
    const { only, target } = this;
    if (!only) return this.scan(direction, () => true);
    return direction > 0 ? only.find((seq) => seq > target) : only.findLast((seq) => seq < target);
  }

  lapStart(direction: 1 | -1): number {
    const { kind } = this.outline.timeline;
    return this.scan(direction, (seq) => kind[seq] === REQUEST) ?? (direction > 0 ? this.last : 0);
  }

  /** After the last error comes the first. */
  nextError(): number | undefined {
    const isError = (seq: number): boolean => this.hasFlag(seq, 'error');
    return this.scan(1, isError) ?? this.scan(1, isError, -1);
  }

  hasFlag(seq: number, flag: keyof typeof FLAGS): boolean {
    return ((this.outline.timeline.flags[seq] ?? 0) & FLAGS[flag]) !== 0;
  }

  /** How long Play stays on this step before `next`, at normal speed. */
  waitBefore(next: number): number {
    const { time } = this.outline.timeline;
    if (!this.realPacing) return EVEN_STEP_MS;
    const real = (time[next] ?? 0) - (time[this.target] ?? 0) || 0;
    return Math.min(Math.max(real, REAL_STEP_MS.least), REAL_STEP_MS.most);
  }

  private scan(
    direction: 1 | -1,
    fits: (seq: number) => boolean,
    from: number = this.target,
  ): number | undefined {
    for (let seq = from + direction; seq >= 0 && seq <= this.last; seq += direction)
      if (fits(seq)) return seq;
    return undefined;
  }

  private async catchUp(): Promise<void> {
    this.isFetching = true;
    try {
      while (this.seq !== this.target) {
        const frame = await this.ask.frame(this.target);
        this.direction = frame.step.seq < this.seq ? 'back' : 'forward';
        if (frame.editSeq !== undefined) this.chosenPath = undefined;
        this.frame = frame;
      }
    } catch (error) {
      [this.trouble, this.playing, this.target] = [error, false, this.seq];
    }
    this.isFetching = false;
  }
}
