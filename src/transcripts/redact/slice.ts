import { relink, type SentMessage, type Step, type Transcript } from '../model.ts';

/** Copies the items that are asked for into a new list, and tells each one's new index. */
function keeper<Item>(
  items: readonly Item[],
  kept: Item[],
): (index: number | undefined) => number | undefined {
  const indexes = new Map<number, number>();
  return (index = -1) => {
    const item = items[index];
    if (item !== undefined && !indexes.has(index)) indexes.set(index, kept.push(item) - 1);
    return indexes.get(index);
  };
}

/** How far a step's number moves in a slice. One that does not start at the beginning opens with a gap. */
export function sliceOffset(from: number): number {
  return from > 0 ? 1 - from : 0;
}

/** A transcript of the steps `from` to `to`, both included, holding nothing of the others. */
export function sliceTranscript(transcript: Transcript, from: number, to: number): Transcript {
  const { version, format, flagsErrors, cwd, harnessVersion } = transcript;
  const isWhole = from === 0 && to === transcript.steps.length - 1;
  const newSeq = (old: number): number | undefined =>
    old >= from && old <= to ? old + sliceOffset(from) : undefined;
  const preambles: Transcript['preambles'] = [];
  const keepPreamble = keeper(transcript.preambles, preambles);

  const steps = transcript.steps.slice(from, to + 1).map((old): Step => {
    const step = { ...old, seq: old.seq + sliceOffset(from) };
    relink(step, newSeq);
    if (step.kind === 'request') step.preamble = keepPreamble(step.preamble);
    // A recorded request repeats earlier steps, and a file's original holds what they wrote.
    if (from > 0 && step.kind === 'request') step.sent = undefined;
    if (from > 0 && step.kind === 'result' && step.file) step.file = { ...step.file, original: undefined };
    return step;
  });
  const playing = new Set(steps.map(({ agentId }) => agentId));
  const agents = transcript.agents.filter(({ id }) => playing.has(id)).map((agent) => ({ ...agent }));
  for (const agent of agents) {
    relink(agent, newSeq);
    if (agent.call === undefined) agent.name = undefined;
  }
  const gapAt = (seq: number, { agentId }: Step): Step => ({
    kind: 'gap',
    cause: 'out_of_range',
    phase: 'harness',
    seq,
    agentId,
  });
  if (from > 0) steps.unshift(gapAt(0, steps[0] as Step));
  if (to < transcript.steps.length - 1) steps.push(gapAt(steps.length, steps.at(-1) as Step));
  return {
    ...{ version, format, flagsErrors, cwd, harnessVersion, steps, agents, preambles },
    sent: keepSent(transcript.sent, steps),
    title: isWhole ? transcript.title : undefined,
    stated: isWhole ? transcript.stated : {},
    warnings: isWhole ? transcript.warnings : [],
  };
}

/** The messages that these steps' requests hold. Renumbers the steps' links to them. */
function keepSent(all: readonly SentMessage[], steps: Step[]): SentMessage[] {
  const requests = steps.filter((step) => step.kind === 'request');
  const needed = new Set<number>();
  for (const { sent } of requests)
    for (let at = sent; at !== undefined && !needed.has(at); at = all[at]?.previous) needed.add(at);
  const kept: SentMessage[] = [];
  const keep = keeper(all, kept);
  for (const index of needed) keep(index);
  for (const request of requests) request.sent = keep(request.sent);
  return kept.map(({ message, previous }) => ({ message, previous: keep(previous) }));
}
