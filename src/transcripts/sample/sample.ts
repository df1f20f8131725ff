import { namedBlob, type TranscriptFile } from '../import/lines.ts';
import text from './made-up-session.jsonl?raw';

/** A session in Claude Code's format, written for this project. No agent ran it, and its token counts are made up. */
export function sampleFile(): TranscriptFile {
  return namedBlob('made-up-session.jsonl', new Blob([text]));
}
