import type { RunEvent } from '../log/events.ts';
import type { PermissionAnswer } from '../log/permission.ts';
import { agentOf, type Call, type RunState } from '../log/state.ts';
import type { Question } from '../tools/ask-user-question.ts';
import { answerQuestion, callAtGate } from './gates.ts';
import type { Ports } from './ports.ts';
import type { Run } from './run.ts';
import { step } from './step.ts';

export type Answerer = (call: Call) => PermissionAnswer | Promise<PermissionAnswer>;

/** Steps until the turn ends or the model fails, with `answer` standing in for the person. */
export async function drive(
  run: Run,
  ports: Ports,
  answer: Answerer,
  onEvent?: (event: RunEvent) => void,
): Promise<void> {
  for (;;) {
    const { state } = run;
    const body =
      waitingFor(state) === 'answer'
        ? await answerQuestion(state, await answer(callAtGate(state).call))
        : await step(state, ports);
    if (!body) return;
    const event = run.append(body);
    onEvent?.(event);
    if (event.type === 'model_failed') return;
  }
}

/** What the run needs from the person before it can go on. */
export function waitingFor(state: RunState): 'prompt' | 'answer' | undefined {
  const { position, parent, stopping } = agentOf(state);
  if (stopping) return undefined;
  if (position === 'harness.asking') return 'answer';
  return position === 'user.idle' && !parent ? 'prompt' : undefined;
}

export function questionsOf({ use, input }: Call): Question[] {
  return use.name === 'AskUserQuestion' ? (input as { questions: Question[] }).questions : [];
}

/** Yes; and to a question, its first option. */
export function agree(call: Call): PermissionAnswer {
  const picks = questionsOf(call).map(({ question, options }) => [question, options[0]?.label ?? '']);
  return picks.length > 0 ? { choice: 'yes', answers: Object.fromEntries(picks) } : { choice: 'yes' };
}
