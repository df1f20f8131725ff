import { absolutePath, sameEntry, textAt } from '../log/files.ts';
import type { RunState } from '../log/state.ts';
import { offeredToMain } from '../loop/harness-view.ts';
import type { Run } from '../loop/run.ts';
import type { Goal, Matcher, RunChecks } from './lesson.ts';
import { matches } from './matcher.ts';

export function holdsInLog(
  { seen = [], never = [], file = [], atMost = {} }: RunChecks,
  run: Run,
  from: number = 0,
): boolean {
  const { state } = run;
  const [before, now] = [run.stateAt(Math.max(from - 1, 0)).totals, state.totals];
  const used = {
    calls: now.calls - before.calls,
    requests: now.requests - before.requests,
    tokens: now.inputTokens + now.outputTokens - before.inputTokens - before.outputTokens,
    tools: offeredToMain(state).tools.length,
  };
  return (
    happenInOrder(seen, run, from) &&
    !never.some((matcher) => happenInOrder([matcher], run, from)) &&
    file.every((check) => fileIs(check, state)) &&
    Object.entries(atMost).every(([name, limit]) => used[name as keyof typeof used] <= limit)
  );
}

function happenInOrder(matchers: readonly Matcher[], run: Run, from: number): boolean {
  let found = 0;
  for (const { seq } of run.events.slice(from)) {
    const next = matchers[found];
    if (next && matches(next, run, seq)) found++;
  }
  return found === matchers.length;
}

function fileIs(
  { path: given, exists = true, changed, contains = [], lacks = [] }: NonNullable<Goal['file']>[number],
  { files, startFiles }: RunState,
): boolean {
  const path = absolutePath(given);
  const text = textAt(files, path) ?? '';
  return (
    files.has(path) === exists &&
    (changed === undefined || changed !== sameEntry(files.get(path), startFiles.get(path))) &&
    contains.every((piece) => text.includes(piece)) &&
    !lacks.some((piece) => text.includes(piece))
  );
}
