import { readContent } from '../../import/content.ts';
import type { Recorder } from '../../import/recorder.ts';
import { asText, count, fields, list, type Fields } from '../../json.ts';
import type { RecordedPreamble } from '../../model.ts';

interface Sent {
  /** Its last message, among those of the transcript. */
  last?: number;
  length: number;
}

/** The requests that newer logs hold, in pieces: a shape, message blobs, and lists of blobs on top of a base. */
export class RecordedRequests {
  private readonly shapes = new Map<unknown, Omit<RecordedPreamble, 'params'>>();
  private readonly blobs = new Map<unknown, unknown>();
  private readonly requests = new Map<unknown, Sent>();
  /** By model, since side requests, such as the one for a title, go to another. */
  private readonly unanswered = new Map<unknown, { preamble: number; sent?: number }>();

  constructor(private readonly recorder: Recorder) {}

  addShape({ shapeHash, shape }: Fields): void {
    const { system, tools } = fields(shape);
    this.shapes.set(shapeHash, { system: readContent(system).text, tools: list(tools) });
  }

  addBlob({ hash, message }: Fields): void {
    this.blobs.set(hash, message);
  }

  addRequest(record: Fields): void {
    const params = fields(record.params);
    const shape = this.shapes.get(record.shapeHash);
    const preamble = this.recorder.addPreamble(
      { params, ...shape },
      asText(record.shapeHash) + JSON.stringify(params),
    );
    const sent = this.messagesOf(record);
    if (sent) this.requests.set(record.id, sent);
    this.unanswered.delete(params.model);
    this.unanswered.set(params.model, { preamble, sent: shape && sent?.last });
  }

  /** The request that a new reply answers. A reply may name its model more exactly than the request did. */
  take(model: unknown): { preamble: number; sent?: number } | undefined {
    const waiting = [...this.unanswered];
    this.unanswered.clear();
    return (waiting.findLast(([asked]) => asText(model).startsWith(asText(asked))) ?? waiting.at(-1))?.[1];
  }

  /** Nothing if a piece is missing: a request with holes is not the real one. */
  private messagesOf(record: Fields): Sent | undefined {
    const keep = count(record.keep) ?? 0;
    const base = keep === 0 ? { length: 0 } : this.requests.get(record.base);
    const tail = list(record.tail);
    if (!base || base.length < keep || !tail.every((hash) => this.blobs.has(hash))) return undefined;
    let { last } = base;
    for (let length = base.length; length > keep; length--) last = this.recorder.sent[last ?? -1]?.previous;
    for (const hash of tail) last = this.recorder.addSent(this.blobs.get(hash), last);
    return { last, length: keep + tail.length };
  }
}
