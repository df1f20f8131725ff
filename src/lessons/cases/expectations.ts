import type { Case } from './case-file.ts';
import type { CaseResult } from './run-case.ts';

export interface Mismatch {
  key: string;
  expected: unknown;
  actual: unknown;
}

const sortedByPath = (changes: CaseResult['changes']): CaseResult['changes'] =>
  Object.fromEntries(Object.entries(changes).sort(([a], [b]) => (a < b ? -1 : 1)));

/** Every expectation of a case that its result does not meet. */
export function mismatchesOf(
  { expect = {} }: Case,
  { ruling, isError, content, changes }: CaseResult,
): Mismatch[] {
  const lines = content.split('\n').filter((line) => line && !line.startsWith('Found '));
  return [
    { key: 'decision', expected: expect.decision, actual: ruling.decision },
    { key: 'isError', expected: expect.isError, actual: isError },
    { key: 'content', expected: expect.content?.trimEnd(), actual: content.trimEnd() },
    {
      key: 'contains',
      expected: expect.contains,
      actual: content.includes(expect.contains ?? '') ? expect.contains : content,
    },
    { key: 'lines', expected: expect.lines?.toSorted(), actual: lines.sort() },
    {
      key: 'changes',
      expected: expect.changes && sortedByPath(expect.changes),
      actual: sortedByPath(changes),
    },
  ].filter(
    ({ expected, actual }) => expected !== undefined && JSON.stringify(expected) !== JSON.stringify(actual),
  );
}
