import type explain from '../../text/en/replay-explain.ts';
import type replay from '../../text/en/replay.ts';
import { inLanguage } from '../../text/languages.ts';
import { TranscriptError } from '../../transcripts/problems.ts';
import { preferences } from '../preferences.svelte.ts';

export type ReplayWords = typeof replay;
export type ExplainWords = typeof explain;

const REPLAY = import.meta.glob<ReplayWords>('../../text/*/replay.ts', { eager: true, import: 'default' });
const EXPLAIN = import.meta.glob<ExplainWords>('../../text/*/replay-explain.ts', {
  eager: true,
  import: 'default',
});

export const replayWords = (): ReplayWords => inLanguage(REPLAY, preferences.language);
export const explainWords = (): ExplainWords => inLanguage(EXPLAIN, preferences.language);

export function describeError(error: unknown): string {
  const t = replayWords();
  if (error instanceof TranscriptError) return t.problem(error.problem);
  return t.failed(error instanceof Error ? error.message : String(error));
}
