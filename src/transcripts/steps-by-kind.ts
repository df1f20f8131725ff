import { appendTo } from './json.ts';
import type { Step, StepKind, StepOf, Transcript } from './model.ts';

const sorted = new WeakMap<readonly Step[], Map<StepKind, Step[]>>();

/** In the order in which each kind first occurs. It is worked out once, so the steps must be final. */
export function stepsByKind({ steps }: Transcript): ReadonlyMap<StepKind, readonly Step[]> {
  const known = sorted.get(steps);
  if (known) return known;
  const byKind = new Map<StepKind, Step[]>();
  steps.forEach((step) => appendTo(byKind, step.kind, step));
  sorted.set(steps, byKind);
  return byKind;
}

/** The steps of some kinds, in the transcript's order. */
export function stepsOf<Kind extends StepKind>(
  transcript: Transcript,
  ...kinds: Kind[]
): readonly StepOf<Kind>[] {
  const lists = kinds.map((kind) => stepsByKind(transcript).get(kind) ?? []) as StepOf<Kind>[][];
  const [first = [], ...others] = lists.filter((list) => list.length > 0);
  return others.length === 0 ? first : first.concat(...others).sort((a, b) => a.seq - b.seq);
}

/** How many of some items, which are in order, lie at or before a step. */
export function countUpTo(items: readonly { seq: number }[], seq: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.seq ?? Infinity) <= seq) low = middle + 1;
    else high = middle;
  }
  return low;
}
