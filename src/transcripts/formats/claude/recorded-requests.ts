import { readContent } from '../../import/content.ts';
import type { Recorder } from '../../import/recorder.ts';
import { asText, count, fields, list, type Fields } from '../../json.ts';
import type { RecordedPreamble } from '../../model.ts';

interface Request {
  preamble: number;
  /** Its last message, among those of the transcript, and how many it has. Absent if a piece is missing. */
  messages?: { last?: number; length: number };
  /** The blocks of its reply. */
  answer: unknown[];
}

/**
 * The requests that newer logs hold, in pieces: a shape, message blobs, and lists of blobs on top of a base.
 * A reply that is sent back unchanged has no blob, since its `assistant` records hold it.
 */
export class RecordedRequests {
  private readonly shapes = new Map<unknown, Omit<RecordedPreamble, 'params'>>();
  private readonly blobs = new Map<unknown, unknown>();
  private readonly requests = new Map<unknown, Request>();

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
    const key = asText(record.shapeHash) + JSON.stringify(params);
    const preamble = this.recorder.addPreamble({ params, ...shape }, key);
    this.requests.set(asText(record.id), {
      preamble,
      messages: shape && this.messagesOf(record),
      answer: [],
    });
  }

  /** Notes an `assistant` record, and returns what is known of the request that it answers. */
  addAnswer({ requestRef, message }: Fields): { preamble: number; sent?: number } | undefined {
    const request = this.requests.get(requestRef);
    if (!request) return undefined;
    for (const block of list(fields(message).content)) request.answer.push(block);
    return { preamble: request.preamble, sent: request.messages?.last };
  }

  /** Nothing if a piece is missing: a request with holes is not the real one. */
  private messagesOf(record: Fields): Request['messages'] {
    const keep = count(record.keep) ?? 0;
    const base = this.requests.get(record.base);
    const kept = keep === 0 ? { length: 0 } : base?.messages;
    const tail = list(record.tail);
    const answerHash = tail[(base?.messages?.length ?? NaN) - keep];
    if (answerHash && base?.answer.length && !this.blobs.has(answerHash))
      this.blobs.set(answerHash, { role: 'assistant', content: base.answer });
    if (!kept || kept.length < keep || !tail.every((hash) => this.blobs.has(hash))) return undefined;
    let { last } = kept;
    for (let length = kept.length; length > keep; length--) last = this.recorder.sent[last ?? -1]?.previous;
    for (const hash of tail) last = this.recorder.addSent(this.blobs.get(hash), last);
    return { last, length: keep + tail.length };
  }
}
