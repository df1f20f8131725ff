import { fields, string } from '../json.ts';
import type { Step, StepKind, Transcript } from '../model.ts';
import type { ContextIndex } from '../replay/context.ts';
import { textOfStep } from '../replay/step-text.ts';
import { stepsOf } from '../steps-by-kind.ts';
import { excerptOf, labelOf, type Ending, type Finding } from './finding.ts';

/** Bookkeeping after the last of these does not change how a run ended. */
const TELLING_KINDS: StepKind[] = ['prompt', 'interrupt', 'thinking', 'text', 'api_error', 'call', 'result'];

function endingOf(
  { steps, cwd }: Transcript,
  context: ContextIndex,
  last: Step,
): { how: Ending; text: string } {
  const request = steps[context.request[last.seq] ?? -1];
  const text = excerptOf(textOfStep(last));
  if (last.kind === 'api_error') return { how: 'api_error', text };
  const isStopped = last.kind === 'result' && (last.failure === 'interrupted' || last.failure === 'refused');
  if (last.kind === 'interrupt' || isStopped) return { how: 'interrupted', text: '' };
  if (request?.kind === 'request' && request.stopReason === 'max_tokens' && last.phase !== 'user')
    return { how: 'cut_off', text };
  if (last.kind === 'text') {
    const hasCalls = context.chain(last.seq, request?.seq).some((seq) => steps[seq]?.kind === 'call');
    const next = steps[last.seq + 1];
    const isCutShort = next?.kind === 'gap' && next.cause === 'no_reply';
    return { how: hasCalls || isCutShort ? 'unfinished' : 'answered', text };
  }
  const call = last.kind === 'result' ? steps[last.call ?? -1] : last;
  if (call?.kind !== 'call') return { how: 'unfinished', text };
  // Cline's model answers through a tool.
  const answer =
    call.block.name === 'attempt_completion' ? string(fields(call.block.input).result) : undefined;
  if (answer !== undefined) return { how: 'answered', text: excerptOf(answer) };
  const { tool, subject } = labelOf(call.block, cwd);
  return { how: 'unfinished', text: `${tool} ${subject}` };
}

/** What the main agent was first asked, and how its last turn ended. */
export function outcomeOf(transcript: Transcript, context: ContextIndex): Finding[] {
  const mainId = transcript.agents[0]?.id;
  const isLive = ({ agentId, abandoned }: Step): boolean => agentId === mainId && !abandoned;
  const prompts = stepsOf(transcript, 'prompt').filter(isLive);
  // A slash command, such as `/init`, can be what starts the work.
  const firstRequest = stepsOf(transcript, 'request').find(isLive)?.seq ?? Infinity;
  const command = stepsOf(transcript, 'command').findLast((step) => step.seq < firstRequest && isLive(step));
  const first = prompts.find(({ seq }) => seq < firstRequest) ?? command ?? prompts[0];
  const last = transcript.steps.findLast(
    (step) => isLive(step) && TELLING_KINDS.includes(step.kind) && !('queued' in step && step.queued),
  );
  const found: Finding[] = [];
  if (first)
    found.push({
      kind: 'asked',
      seq: first.seq,
      text: excerptOf(textOfStep(first)),
      laterPrompts: prompts.filter(({ seq }) => seq > first.seq).length,
    });
  if (last) found.push({ kind: 'ended', seq: last.seq, ...endingOf(transcript, context, last) });
  return found;
}
