import type { BodyOf, RunEvent } from '../../log/events.ts';
import { PROJECT } from '../../log/files.ts';
import type { ReplyBlock, ToolResultBlock } from '../../log/messages.ts';
import { DEFAULT_SETUP } from '../../log/setup.ts';
import { agentOf } from '../../log/state.ts';
import type { Run } from '../../loop/run.ts';
import { startRun } from '../../loop/start.ts';
import { mapStrings } from '../json.ts';
import type { Step, StepOf } from '../model.ts';
import type { MissingFiles, StartingPoint } from './starting-point.ts';

/** How the new run differs from the recorded one. */
export type Missing =
  /** The sandbox has its own system prompt and tools, and only the files that the transcript shows. Always listed. */
  | { code: 'own_harness' }
  | MissingFiles
  | { code: 'unavailable_tools'; names: string[] }
  | { code: 'moved'; from: string; to: string }
  | { code: Loss; count: number };

/** `results` were filled in with an error that says so, and `prompts` with a note; the others were left out. */
type Loss = 'results' | 'prompts' | 'orphan_results' | 'thinking' | 'images' | 'server_tools';

export interface Continuation {
  /** For `Run.restore`. */
  events: readonly RunEvent[];
  missing: Missing[];
}

const NO_RESULT = 'The transcript holds no result for this call at this point.';
const NO_PROMPT = '(The transcript does not hold the message that led to this.)';

/** A sandbox run with the files known at a step, and the history of that step's agent. Nothing is executed. */
export function continueFrom({ cwd, files, missingFiles, steps }: StartingPoint): Continuation {
  const missing: Missing[] = [{ code: 'own_harness' }, ...missingFiles];
  const run = startRun(files);
  const writer = new HistoryWriter(run, cwd);
  for (const step of steps) writer.take(step);
  writer.finish();

  const offered = new Set(agentOf(run.state).preamble.tools.map(({ name }) => name));
  const used = new Set(steps.flatMap((step) => (step.kind === 'call' ? [step.block.name] : [])));
  const names = [...used].filter((name) => !offered.has(name));
  if (names.length > 0) missing.push({ code: 'unavailable_tools', names });
  if (cwd && cwd !== PROJECT) missing.push({ code: 'moved', from: cwd, to: PROJECT });
  for (const [code, count] of writer.losses) missing.push({ code, count });
  return { events: run.events, missing };
}

/** Appends history through the real machine. Results go in by hand, so that no gate's decision is made up. */
class HistoryWriter {
  readonly losses = new Map<Loss, number>();
  private reply: ReplyBlock[] = [];
  /** By the `seq` of their calls. */
  private readonly results = new Map<number | undefined, ToolResultBlock>();
  private prompts: string[] = [];
  private contexts: BodyOf<'context_added'>[] = [];

  constructor(
    private readonly run: Run,
    private readonly cwd: string | undefined,
  ) {}

  take(step: Step): void {
    if (step.images) this.lose('images', step.images.length);
    const text = 'text' in step ? this.moved(step.text ?? '') : '';
    if (step.kind === 'request') this.flushReply();
    else if (step.kind === 'thinking') this.lose('thinking');
    else if (step.kind === 'server_tool') this.lose('server_tools');
    else if (step.kind === 'call') this.addCall(step);
    else if (step.kind === 'result') this.addResult(step);
    else if (text.trim() === '') return;
    else if (step.kind === 'text') this.addToReply({ type: 'text', text });
    else if (step.kind === 'prompt') this.prompts.push(text);
    else {
      const source = step.kind === 'context' && step.source !== 'harness' ? step.source : 'command';
      this.contexts.push({
        type: 'context_added',
        source,
        label: ('label' in step && step.label) || step.kind,
        // The run puts its own tag around the harness's words.
        text: text.replace(/^<system-reminder>\n?|\n?<\/system-reminder>$/g, '') || text,
      });
    }
  }

  finish(): void {
    this.flushReply();
    if (this.prompts.length > 0 || this.contexts.some(({ source }) => source === 'summary'))
      this.flushInput();
    const { position, lap } = agentOf(this.run.state);
    if (position !== 'user.idle') this.flushInput();
    if (lap > 0) this.run.append({ type: 'setup_changed', setup: { maxLaps: lap + DEFAULT_SETUP.maxLaps } });
  }

  private addCall({ seq, block }: StepOf<'call'>): void {
    // Other providers' ids and names may be reused, or hold characters that the API refuses.
    const id = `toolu_replay_${seq}`;
    const name = block.name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed';
    const moved = mapStrings(block.input, (text) => this.moved(text));
    const isObject = typeof moved === 'object' && moved !== null && !Array.isArray(moved);
    this.addToReply({ type: 'tool_use', id, name, input: isObject ? moved : { input: moved } });
    this.results.set(seq, { type: 'tool_result', tool_use_id: id, content: NO_RESULT, is_error: true });
  }

  private addResult({ call, block }: StepOf<'result'>): void {
    const slot = this.results.get(call);
    if (!slot) return this.lose('orphan_results');
    this.results.set(call, { ...block, tool_use_id: slot.tool_use_id, content: this.moved(block.content) });
  }

  private addToReply(block: ReplyBlock): void {
    if (this.reply.length === 0) this.flushInput();
    this.reply.push(block);
  }

  private flushInput(): void {
    const { run } = this;
    const { position } = agentOf(run.state);
    if (this.prompts.length > 0 || position === 'user.idle') {
      if (position === 'tool_result') run.append({ type: 'turn_ended', reason: 'interrupted' });
      const text = this.prompts.join('\n\n') || this.contexts.shift()?.text;
      if (!text) this.lose('prompts');
      run.append({ type: 'user_message', text: text ?? NO_PROMPT });
    }
    for (const context of this.contexts) run.append(context);
    [this.prompts, this.contexts] = [[], []];
  }

  private flushReply(): void {
    const { run, reply: content } = this;
    if (content.length === 0) return;
    const results = [...this.results.values()];
    const stop_reason = results.length > 0 ? 'tool_use' : 'end_turn';
    run.append({ type: 'request_sent' });
    run.append({ type: 'model_replied', reply: { role: 'assistant', content, stop_reason }, driver: 'live' });
    run.append(
      results.length > 0
        ? { type: 'results_sent', results, byHand: true }
        : { type: 'turn_ended', reason: 'answered' },
    );
    for (const result of results) if (result.content === NO_RESULT) this.lose('results');
    this.reply = [];
    this.results.clear();
  }

  /** The project sits at another path in the sandbox. */
  private moved(text: string): string {
    const { cwd } = this;
    if (!cwd || cwd.length < 2 || !text.includes(cwd)) return text;
    const rests = text.split(cwd);
    const tail = (rest: string): string =>
      /^[\w.-]/.test(rest)
        ? cwd + rest
        : PROJECT + rest.replace(/^\\[^\s"']*/, (path) => path.replaceAll('\\', '/'));
    return rests[0] + rests.slice(1).map(tail).join('');
  }

  private lose(loss: Loss, count: number = 1): void {
    this.losses.set(loss, (this.losses.get(loss) ?? 0) + count);
  }
}
