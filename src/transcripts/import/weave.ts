import { appendTo } from '../json.ts';
import { relink, type Step, type Transcript } from '../model.ts';
import type { Lane } from './lane.ts';
import type { Recorder } from './recorder.ts';

/** Puts the lanes into one list, each sub-agent inside the call that started it, and numbers the steps. */
export function weave(recorder: Recorder): Pick<Transcript, 'steps' | 'agents'> {
  const lanes = [...recorder.lanes.values()];
  if (lanes.every(({ groups }) => groups.length === 0))
    recorder.main.add({ kind: 'gap', cause: 'no_conversation' });
  const children = new Map<number | undefined, Lane[]>();
  for (const lane of lanes) if (lane.agent.call !== undefined) appendTo(children, lane.agent.call, lane);

  const steps: Step[] = [];
  const placed = new Set<Lane>();
  // Lanes that no call started come first, then any whose call was never reached. A stack, since agents nest freely.
  const stack: (Lane | Step)[] = [
    ...lanes.filter(({ agent }) => agent.call === undefined),
    ...lanes,
  ].reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    if ('kind' in next) steps.push(next);
    else if (!placed.has(next)) {
      placed.add(next);
      for (const item of unfold(next, children).reverse()) stack.push(item);
    }
  }

  const seqs = new Int32Array(recorder.stepCount).fill(-1);
  steps.forEach((step, seq) => (seqs[step.seq] = seq));
  const newSeq = (old: number): number | undefined => (seqs[old] === -1 ? undefined : seqs[old]);
  steps.forEach((step, seq) => {
    step.seq = seq;
    relink(step, newSeq);
  });
  markAbandoned(steps);
  const playing = new Set(steps.map(({ agentId }) => agentId));
  const agents = lanes.map(({ agent }) => agent).filter(({ id }) => playing.has(id));
  for (const agent of agents) relink(agent, newSeq);
  return { steps, agents };
}

/** A lane's steps, with its gaps made explicit and its sub-agents in their places. */
function unfold(lane: Lane, children: ReadonlyMap<number | undefined, Lane[]>): (Lane | Step)[] {
  const items: (Lane | Step)[] = [];
  const addAgents = (call: number | undefined, when: (lane: Lane) => boolean = () => true): void => {
    for (const child of children.get(call) ?? []) if (when(child)) items.push(child);
  };
  let hasInput = false;
  for (const group of lane.groups) {
    for (const step of group) {
      if (step.kind === 'request' && !hasInput) items.push(lane.add({ kind: 'gap', cause: 'no_prompt' }, []));
      hasInput ||= ['prompt', 'command', 'compaction', 'request'].includes(step.kind);
      if (step.kind === 'result') addAgents(step.call, ({ agent }) => !agent.background);
      items.push(step);
      if (step.kind === 'result') addAgents(step.call);
    }
    for (const step of group) {
      if (step.kind !== 'call' || step.result !== undefined) continue;
      addAgents(step.seq);
      const gap = lane.add({ kind: 'gap', cause: 'no_result', call: step.seq }, []);
      items.push(Object.assign(gap, { agentId: step.agentId }));
    }
  }
  return items;
}

function markAbandoned(steps: Step[]): void {
  let from = Infinity;
  for (const step of steps.toReversed()) {
    if (step.seq >= from) step.abandoned = true;
    if (step.kind === 'rewind') from = Math.min(from, step.to ?? Infinity);
  }
}
