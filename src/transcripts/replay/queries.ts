import { usdOfLap } from '../findings/cost.ts';
import { Pricing, type PriceList } from '../findings/rates.ts';
import { reportOf, type Report } from '../findings/report.ts';
import { mapStrings } from '../json.ts';
import type { Image, StepOf, Transcript } from '../model.ts';
import { stepsOf } from '../steps-by-kind.ts';
import type { FileContent } from './file-content.ts';
import type { FileEdit, FileInfo } from './files.ts';
import type { Lap, Overview } from './overview.ts';
import type { Filter, Replay } from './replay.ts';
import type { LoggedRequest } from './request.ts';
import { filesByRecency, snapshotAt, type Snapshot } from './snapshot.ts';
import { textOfStep, type StepView } from './step-text.ts';
import type { Summary } from './summary.ts';
import type { Timeline } from './timeline.ts';

const REQUEST_MESSAGES = 6;
const REQUEST_TEXT_LIMIT = 4000;
const PREVIEW_LENGTH = 200;

/** What the screen keeps of a whole transcript. */
export interface Outline {
  summary: Summary;
  timeline: Timeline;
  /** The tools that were called, in the order of their first calls. */
  tools: string[];
}

/** `usd` is absent where the model has no listed price. */
export type PricedLap = Lap & { usd?: number };

/** What a screen may ask. Arguments and answers survive `postMessage`. */
export interface Queries {
  outline(): Outline;
  snapshot(seq: number): Snapshot;
  report(): Promise<Report>;
  overview(): Promise<Omit<Overview, 'laps'> & { laps: PricedLap[] }>;
  find(filter: Filter): Uint32Array;
  preview(seq: number): StepView | undefined;
  /** At most `limit` characters of a step's text, with the length of all of it. */
  content(seq: number, limit: number): { text: string; length: number; images: Image[] };
  /** The end of the latest request, with long strings of its messages cut. */
  request(seq: number): LoggedRequest | undefined;
  wholeRequest(seq: number): string;
  files(seq: number): FileInfo[];
  file(path: string, seq: number): (FileInfo & { content: FileContent }) | undefined;
  edits(seq: number): FileEdit[];
}

/** Without `loadPrices`, every cost is unknown. */
export function queriesOf(
  replay: Replay,
  loadPrices: (transcript: Transcript) => PriceList | Promise<PriceList> = () => [],
): Queries {
  const { steps } = replay.transcript;
  let report: Promise<Report> | undefined;
  const loadPricing = async (): Promise<Pricing> => new Pricing(await loadPrices(replay.transcript));
  return {
    outline() {
      const tools = new Set(stepsOf(replay.transcript, 'call').map(({ block }) => block.name));
      return { summary: replay.summary(), timeline: replay.timeline(), tools: [...tools] };
    },
    snapshot: (seq) => snapshotAt(replay, seq),
    report: () => (report ??= loadPricing().then((pricing) => reportOf(replay, pricing))),
    async overview() {
      const pricing = await loadPricing();
      const overview = replay.overview();
      const priced = (lap: Lap): PricedLap => ({
        ...lap,
        usd: usdOfLap(steps[lap.seq] as StepOf<'request'>, pricing),
      });
      return { ...overview, laps: overview.laps.map(priced) };
    },
    find: (filter) => replay.find(filter),
    preview: (seq) => replay.window(seq, seq + 1, PREVIEW_LENGTH)[0],
    content(seq, limit) {
      const step = replay.step(seq);
      const isJson = step.kind === 'call' && !step.brokenInput;
      const text = isJson ? JSON.stringify(step.block.input ?? {}, undefined, 2) : textOfStep(step);
      return { text: text.slice(0, limit), length: text.length, images: step.images ?? [] };
    },
    request(seq) {
      const request = replay.request(seq, REQUEST_MESSAGES);
      const cut = (text: string): string =>
        text.length > REQUEST_TEXT_LIMIT ? `${text.slice(0, REQUEST_TEXT_LIMIT)}…` : text;
      return request && { ...request, messages: mapStrings(request.messages, cut) as unknown[] };
    },
    wholeRequest(seq) {
      const { params, system, tools, messages } = replay.request(seq, Infinity) ?? {};
      return JSON.stringify({ ...params, system, tools, messages }, undefined, 2);
    },
    files: (seq) => filesByRecency(replay, seq),
    file: (path, seq) => replay.file(path, seq),
    edits: (seq) => replay.edits(seq),
  };
}
