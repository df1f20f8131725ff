import type { FileContent } from '../../transcripts/replay/file-content.ts';
import type { FileEdit, FileInfo } from '../../transcripts/replay/files.ts';
import type { RepoRow } from '../terminal/repo-rows.ts';

/** A line of a file, or a stretch that is not shown. A line has a number only where the log gives its place. */
export type FileRow = { number?: number; sign?: string; text: string } | 'unknown' | 'unchanged';

export function rowOfFile({ path, name, status }: FileInfo): RepoRow {
  return { path, name, status: status === 'not_seen' ? 'unseen' : status };
}

export function rowsOfContent({ complete, parts }: FileContent): FileRow[] {
  const rows = parts.flatMap(({ line, text }): FileRow[] => [
    ...(line === 1 ? [] : (['unknown'] as const)),
    ...text
      .replace(/\n$/, '')
      .split('\n')
      .map((each, index) => ({ number: line && line + index, text: each })),
  ]);
  return complete ? rows : [...rows, 'unknown'];
}

export function rowsOfEdit({ hunks }: FileEdit): FileRow[] {
  return hunks.flatMap(({ oldStart, newStart, lines }, index): FileRow[] => {
    let [old, now] = [oldStart, newStart];
    const rows = lines.map((line) => {
      const sign = line.charAt(0);
      const number = sign === '-' ? old : now;
      if (old && sign !== '+') old++;
      if (now && sign !== '-') now++;
      return { number, sign: sign === '-' ? '−' : sign.trim(), text: line.slice(1) };
    });
    if (newStart === undefined) return ['unknown', ...rows];
    return index > 0 || newStart > 1 ? ['unchanged', ...rows] : rows;
  });
}
