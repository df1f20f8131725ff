import { TranscriptError } from '../problems.ts';

/** A `File` is one of these. For a folder, `name` is the path inside it. */
export interface TranscriptFile {
  name: string;
  size: number;
  stream(): ReadableStream<Uint8Array>;
}

export function namedBlob(name: string, blob: Blob): TranscriptFile {
  return { name, size: blob.size, stream: () => blob.stream() };
}

/** Of a folder's files, only these are read. A file that is given by itself can have any name. */
export function isTranscriptName(name: string): boolean {
  return /\.(?:jsonl?|sse|traj)$/i.test(name);
}

/** A crash can leave NULs in the middle of a good log, so only the start is judged. */
const BINARY_SAMPLE = 64;

/** Calls `onLine` for each line, and `onChunk` after each piece of bytes. Either may throw to stop. */
export async function readLines(
  file: TranscriptFile,
  onLine: (line: string) => void,
  onChunk: (bytes: number) => void,
): Promise<void> {
  const reader = file.stream().getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  try {
    for (let isFirst = true; ; isFirst = false) {
      const { done, value } = await reader.read();
      if (done) return onLine(unfinished + decoder.decode());
      if (isFirst && value.subarray(0, BINARY_SAMPLE).includes(0))
        throw new TranscriptError({ code: 'binary', file: file.name });
      const lines = decoder.decode(value, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      for (const line of lines) onLine(line);
      onChunk(value.length);
    }
  } catch (error) {
    await reader.cancel().catch(() => {});
    throw error;
  }
}
