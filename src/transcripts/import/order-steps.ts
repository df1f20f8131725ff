import { appendTo } from '../json.ts';
import { relink, type GapCause, type Step, type Transcript } from '../model.ts';
import type { AgentSteps } from './agent-steps.ts';
import type { Recorder } from './recorder.ts';

/** Puts every agent's steps into one list, each sub-agent inside the call that started it, and numbers the steps. */
export function orderSteps(recorder: Recorder): Pick<Transcript, 'steps' | 'agents'> {
  const everyAgent = [...recorder.byAgent.values()];
  if (everyAgent.every(({ groups }) => groups.length === 0))
    recorder.main.add({ kind: 'gap', cause: 'no_conversation' });
  const children = new Map<number | undefined, AgentSteps[]>();
  for (const agentSteps of everyAgent)
    if (agentSteps.agent.call !== undefined) appendTo(children, agentSteps.agent.call, agentSteps);

  const steps: Step[] = [];
  const placed = new Set<AgentSteps>();
  // Agents that no call started come first, then any whose call was never reached. A stack, since agents nest freely.
  const stack: (AgentSteps | Step)[] = [
    ...everyAgent.filter(({ agent }) => agent.call === undefined),
    ...everyAgent,
  ].reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    if ('kind' in next) steps.push(next);
    else if (!placed.has(next)) {
      placed.add(next);
      for (const item of withGapsAndSubAgents(next, children, recorder.missingResult).reverse())
        stack.push(item);
    }
  }

  const seqs = new Int32Array(recorder.stepCount).fill(-1);
  steps.forEach((step, seq) => (seqs[step.seq] = seq));
  const newSeq = (old: number): number | undefined => (seqs[old] === -1 ? undefined : seqs[old]);
  const playing = new Set<string>();
  let hasRewind = false;
  steps.forEach((step, seq) => {
    step.seq = seq;
    relink(step, newSeq);
    playing.add(step.agentId);
    hasRewind ||= step.kind === 'rewind';
  });
  if (hasRewind) markAbandoned(steps);
  const agents = everyAgent.map(({ agent }) => agent).filter(({ id }) => playing.has(id));
  for (const agent of agents) relink(agent, newSeq);
  nameSubAgents(everyAgent.filter((each) => each !== recorder.main && playing.has(each.agent.id)));
  return { steps, agents };
}

/** An agent's steps, with its gaps made explicit and its sub-agents in their places. */
function withGapsAndSubAgents(
  agentSteps: AgentSteps,
  children: ReadonlyMap<number | undefined, AgentSteps[]>,
  missingResult: GapCause,
): (AgentSteps | Step)[] {
  const items: (AgentSteps | Step)[] = [];
  const addAgents = (
    call: number | undefined,
    when: (agentSteps: AgentSteps) => boolean = () => true,
  ): void => {
    for (const child of children.get(call) ?? []) if (when(child)) items.push(child);
  };
  let hasInput = false;
  for (const group of agentSteps.groups) {
    for (const step of group) {
      if (step.kind === 'request' && !hasInput)
        items.push(agentSteps.add({ kind: 'gap', cause: 'no_prompt' }, []));
      hasInput ||= ['prompt', 'command', 'compaction', 'request'].includes(step.kind);
      if (step.kind === 'result') addAgents(step.call, ({ agent }) => !agent.background);
      items.push(step);
      if (step.kind === 'result') addAgents(step.call);
    }
    for (const step of group) {
      if (step.kind !== 'call' || step.result !== undefined) continue;
      addAgents(step.seq);
      const gap = agentSteps.add({ kind: 'gap', cause: missingResult, call: step.seq }, []);
      items.push(Object.assign(gap, { agentId: step.agentId }));
    }
  }
  return items;
}

const NAME_LENGTH = 60;

/** One that its log does not name is called by the start of its task. Equal names are numbered. */
function nameSubAgents(subAgents: AgentSteps[]): void {
  const byName = new Map<string, AgentSteps[]>();
  for (const each of subAgents) {
    const task = each.groups.find(([step]) => step?.kind === 'prompt')?.[0];
    const name = each.agent.name ?? (task?.kind === 'prompt' ? firstWords(task.text) : '');
    appendTo(byName, name || each.agent.id, each);
  }
  for (const [name, namesakes] of byName)
    namesakes.forEach(
      ({ agent }, index) => (agent.name = namesakes.length > 1 ? `${name} #${index + 1}` : name),
    );
}

/** Whole words only: redaction could not recognise a secret that was cut in two. */
function firstWords(text: string): string {
  const [line = ''] = text.trim().split('\n', 1);
  return line.length <= NAME_LENGTH ? line : `${line.slice(0, NAME_LENGTH).replace(/\s*\S*$/, '')}…`;
}

function markAbandoned(steps: Step[]): void {
  let from = Infinity;
  for (const step of steps.toReversed()) {
    if (step.seq >= from) step.abandoned = true;
    // A rewind that was itself taken back has no effect.
    else if (step.kind === 'rewind') from = Math.min(from, step.to ?? Infinity);
  }
}
