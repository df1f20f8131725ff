import { MAIN_AGENT, type EventOf } from '../../log/events.ts';
import { absolutePath, shortPath } from '../../log/files.ts';
import { callsOf, fieldsOf, textOf, type ToolUseBlock } from '../../log/messages.ts';
import { agentOf } from '../../log/state.ts';
import { isCompacting } from '../../loop/prepare.ts';
import type { Run } from '../../loop/run.ts';
import type words from '../../text/en/author.ts';
import { bare } from '../../models/scripted/scripted.ts';

type Phrases = typeof words.script;

/** One prompt of the main agent or of a sub-agent, with what the model replied to it. */
interface Turn {
  start: EventOf<'user_message'>;
  replies: { event: EventOf<'model_replied'>; hadError?: boolean }[];
}

export interface Scripted {
  /** As they are written in lesson.yaml. */
  scripts: object[];
  /** The name of each of the person's prompts, by the `seq` of its event. */
  promptNames: Map<number, string>;
  /** The text of each section of the language file, by its heading. */
  sections: Map<string, string>;
}

/** The model's side of a run. Of each result it keeps one fact, whether it was an error, to notice a different one. */
export function scriptsOf(run: Run, phrases: Phrases): Scripted {
  const scripted: Scripted = { scripts: [], promptNames: new Map(), sections: new Map() };
  const taken = new Set(['']);
  for (const [index, turn] of turnsOf(run).entries()) {
    const { text, seq, agentId } = turn.start;
    // With a hyphen, no name can be mistaken for a `$variable` in a recorded command.
    const prompt = `prompt-${index + 1}`;
    const subAgent = agentId !== MAIN_AGENT || undefined;
    // The scripted model has its own answer to /compact.
    const needsScript = !isCompacting(agentOf(run.stateAt(seq), agentId));
    // A prompt's words choose its script, so a second "go on" must differ from the first.
    const isAmbiguous = needsScript && taken.has(bare(text));
    if (isAmbiguous && subAgent) continue;
    const wording = isAmbiguous ? `${text} (${index + 1})` : text;
    taken.add(bare(wording));
    scripted.sections.set(`prompt ${prompt}`, wording);
    if (!subAgent) scripted.promptNames.set(seq, prompt);
    if (needsScript)
      scripted.scripts.push({
        prompt,
        subAgent,
        steps: stepsOf(turn, index + 1, run, phrases, scripted.sections),
      });
  }
  return scripted;
}

function turnsOf({ events }: Run): Turn[] {
  const turns: Turn[] = [];
  for (const event of events) {
    if (event.type === 'user_message') turns.push({ start: event, replies: [] });
    const replies = turns.findLast(({ start }) => start.agentId === event.agentId)?.replies;
    if (event.type === 'model_replied') replies?.push({ event });
    const last = replies?.at(-1);
    if (event.type === 'results_sent' && last) last.hadError = event.results.some((each) => each.is_error);
  }
  return turns;
}

function stepsOf(
  { replies }: Turn,
  number: number,
  run: Run,
  phrases: Phrases,
  sections: Scripted['sections'],
): object[] {
  const saying = (name: string, text: string): string => (sections.set(`say ${name}`, text), name);
  const closing = (id: 'ends' | 'differs'): object => ({ id, say: saying(`script-${id}`, phrases[id]) });
  const idOf = (index: number): string => `reply-${number}-${index + 1}`;

  const steps = replies.map(({ event, hadError }, index) => {
    const state = run.stateAt(event.seq);
    const offered = agentOf(state, event.agentId).preamble.tools.map(({ name }) => name);
    const uses = callsOf(event.reply);
    const text = textOf(event.reply.content).trim() || (uses.length > 0 ? '' : phrases.silent);
    const step = { id: idOf(index), say: text ? saying(idOf(index), text) : undefined };
    // A reply without calls is followed by another when a Stop hook sends the model back to work.
    if (uses.length === 0) return { ...step, then: replies[index + 1] && [{ go: idOf(index + 1) }] };
    const calls = uses.map((use) => writtenCall(use, state.cwd));
    return {
      ...step,
      call: calls.length > 1 ? calls : calls[0],
      anyway: uses.some(({ name }) => !offered.includes(name)) || undefined,
      expect: hadError ? { error: true } : undefined,
      then: [{ if: { error: !hadError }, go: 'differs' }],
    };
  });
  const last = steps.at(-1);
  return [
    ...steps,
    ...(!last || 'call' in last ? [closing('ends')] : []),
    ...(steps.some((step) => 'call' in step) ? [closing('differs')] : []),
  ];
}

/** As a lesson writes it, with a file's path from the root of the repo. */
export function writtenCall({ name, input }: ToolUseBlock, cwd: string): object {
  const fields = fieldsOf(input);
  if (typeof fields.file_path !== 'string') return { [name]: input ?? {} };
  return { [name]: { ...fields, file_path: shortPath(absolutePath(fields.file_path, cwd)) } };
}
