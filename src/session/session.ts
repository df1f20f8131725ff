import type { Frame, TimelineMark } from '../frame/frame.ts';
import { frameOfRun, markOf } from '../frame/run/frame.ts';
import type { Move, RunMoment } from '../frame/run/moment.ts';
import { startLesson } from '../lessons/first-run.ts';
import { preferred, type Lesson, type LessonText } from '../lessons/lesson.ts';
import { isStep } from '../lessons/notes.ts';
import { endsWalk, isWalked, nextPromptKey } from '../lessons/walk.ts';
import { MAIN_AGENT, PHASES, type RunEvent } from '../log/events.ts';
import type { ModelRequest } from '../log/messages.ts';
import { agentOf } from '../log/state.ts';
import type { Draft, Model, ModelResult, Ports } from '../loop/ports.ts';
import { retryDelayMs } from '../loop/retry.ts';
import { waitingFor } from '../loop/waiting.ts';
import type { Language } from '../text/languages.ts';
import { LoadFailed } from '../workspace/client.ts';
import type { Batches } from './batches/batches.ts';
import { Branches, newBranch } from './branches.ts';
import { Drivers, type LiveEndpoint } from './drivers.ts';
import { GuidedSteps } from './guided-steps.ts';
import { loadEngine } from './load-engine.ts';
import { ReadingTime } from './reading-time.ts';
import { RunInspector } from './run-inspector.ts';
import { PLAY_STEP_MS, Source, type Preferences } from './source.ts';
import { UserInput } from './user-input.ts';
import { WorkQueue } from './work-queue.ts';

/** `walked` is the end of a lesson's run, and `solved` is its challenge passed. */
export type Reached = 'walked' | 'solved';

export interface SessionPorts {
  workspace: Ports['workspace'];
  preferences: Preferences;
  loadEndpoint(): Promise<LiveEndpoint>;
  holdsKey(value: unknown): boolean;
  /** Only for a lesson of the course. `resetAt` is when its progress was last reset. */
  progress?: { record(reached: Reached): void; resetAt(): number };
}

/** A lesson or a sandbox that is being played. This class steps; what the learner types and answers is `input`. */
export class Session extends Source {
  readonly branches: Branches;
  readonly drivers: Drivers;
  readonly queue: WorkQueue;
  readonly readingTime: ReadingTime = new ReadingTime(this);
  override readonly input: UserInput;
  readonly inspector: RunInspector;
  readonly guided: GuidedSteps = new GuidedSteps(this);
  /** The branch whose model is being waited for, and what has arrived of the reply. That is beside the log. */
  pendingReply?: { branchId: string; draft?: Draft };

  /** Made when the learner first asks for many runs. */
  batches?: Batches;

  /** Counts the pauses, so that work which goes on by itself can tell that it should stop. */
  pauses: number = 0;

  private language: Language;
  private readonly passedPredictions = new Set<string>();
  private drawn?: { moment: RunMoment; frame: Frame };

  constructor(
    readonly lesson: Lesson,
    readonly ports: SessionPorts,
  ) {
    super();
    this.language = ports.preferences.language;
    this.branches = new Branches(
      this,
      lesson.show,
      newBranch(startLesson(lesson, this.language), 'original'),
    );
    this.drivers = new Drivers(this.branches, ports.loadEndpoint);
    this.queue = new WorkQueue(this, (error) => {
      this.setPlaying(false);
      this.report(error);
    });
    this.input = new UserInput(this);
    this.inspector = new RunInspector(this);
    this.subscribe(() => this.afterChange());
  }

  get text(): LessonText {
    return preferred(this.lesson.texts, this.ports.preferences.language);
  }

  get move(): Move | undefined {
    return this.drivers.moveAt(this.branches.state);
  }

  /** The lesson's prompt that comes next, if any is left. A challenge does not go on with them after its first. */
  get nextPrompt(): string | undefined {
    const { run, event, current, hasChallenge } = this.branches;
    const key = nextPromptKey(this.lesson, run, event.seq);
    const isOffPath = hasChallenge && current.cause !== 'original' && key !== this.lesson.walk[0];
    return isOffPath ? undefined : this.text.prompts[key ?? ''];
  }

  /** On the last step of a run whose turn is over and whose lesson has no further prompt. */
  get hasEnded(): boolean {
    const { atEnd, event } = this.branches;
    return atEnd && event.type === 'turn_ended' && event.agentId === MAIN_AGENT && !this.nextPrompt;
  }

  /** The learner has been through the lesson's prompts, or has gone another way. */
  get hasExplored(): boolean {
    return this.branches.all.length > 1 || isWalked(this.lesson, this.branches.run);
  }

  get showsControls(): boolean {
    return this.lesson.show.controls === 'always' || this.hasExplored;
  }

  /** False for a solution, and for a run from before the lesson's progress was reset. */
  get countsAsProgress(): boolean {
    const { cause, run } = this.branches.current;
    return cause !== 'solution' && (run.events[1]?.time ?? Infinity) >= (this.ports.progress?.resetAt() ?? 0);
  }

  get moment(): RunMoment {
    const { run, event, state, step, atEnd, current } = this.branches;
    const pending = atEnd && this.pendingReply?.branchId === current.id ? this.pendingReply : undefined;
    return {
      lesson: this.lesson,
      text: this.text,
      words: this.ports.preferences.words,
      run,
      event,
      state,
      step,
      hasEnded: this.hasEnded,
      isOriginal: current.cause === 'original',
      driver: this.drivers.driver,
      harnessByHand: this.drivers.harnessByHand,
      move: this.move,
      isWaitingForReply: pending !== undefined,
      draft: pending?.draft,
      retryDelayMs: this.isPlaying && atEnd ? retryDelayMs(run.events) : undefined,
    };
  }

  /** The same object for as long as the moment is the same, so that typing redraws nothing. */
  get frame(): Frame {
    const { moment, drawn } = this;
    const names = Object.keys(moment) as (keyof RunMoment)[];
    if (drawn && names.every((name) => moment[name] === drawn.moment[name])) return drawn.frame;
    this.drawn = { moment, frame: frameOfRun(moment) };
    return this.drawn.frame;
  }

  get direction(): 'forward' | 'back' {
    return this.branches.direction;
  }

  get stepCount(): number {
    return this.branches.steps.length;
  }

  override get stepsAhead(): number {
    const { steps, run } = this.branches;
    if (steps.length > 1 && agentOf(run.state).position === 'user.idle') return 0;
    return Math.max(PHASES.length - 1 - PHASES.indexOf((steps.at(-1) as RunEvent).phase), 2);
  }

  get canGoOn(): boolean {
    const isHeld = this.input.isAsked || this.hasNewPrediction;
    return isHeld ? this.readingTime.hasPassedFor(this.branches.event) : this.hasStepAhead;
  }

  private get hasNewPrediction(): boolean {
    const { prediction } = this.frame.explanation;
    return prediction !== undefined && !this.passedPredictions.has(prediction.question);
  }

  private get hasStepAhead(): boolean {
    if (!this.branches.atEnd) return true;
    if (this.move === 'prompt') return this.input.text.trim() !== '';
    return this.move !== 'reply' && this.move !== 'results';
  }

  markAt(step: number): TimelineMark {
    return markOf(this.branches.steps[step] as RunEvent);
  }

  /** A press of Next. It approves a call, or passes a prediction, only if it was aimed at it. */
  async next(isRepeat: boolean = false): Promise<void> {
    this.setPlaying(false);
    const isAimed = this.notePress(isRepeat);
    if (!this.input.isAsked) await this.stepOn('learner');
    else if (isAimed) await this.input.agree();
  }

  /** On to the next request. It stops sooner at a move of the learner's, or at a prediction. */
  async nextLap(isRepeat: boolean = false): Promise<void> {
    this.setPlaying(false);
    this.notePress(isRepeat);
    const { pauses, branches } = this;
    for (let before = -1; before !== branches.step && pauses === this.pauses;) {
      before = branches.step;
      await this.stepOn('learner');
      if (branches.event.type === 'request_sent' || this.move === 'answer' || this.move === 'prompt') return;
      if (this.move && branches.atEnd) return;
    }
  }

  back(): void {
    this.seekStep(this.branches.step - 1);
  }

  backLap(): void {
    const { event } = this.branches;
    this.seek(this.branches.latest(({ type, seq }) => type === 'request_sent' && seq < event.seq)?.seq ?? 0);
  }

  seek(seq: number): void {
    void this.pause();
    this.branches.seek(seq);
  }

  seekStep(step: number): void {
    void this.pause();
    this.branches.seekStep(step);
  }

  /** For a link: runs the lesson's own prompts up to a step, with yes for every question on the way. */
  async runToStep(step: number): Promise<void> {
    const { branches } = this;
    branches.seekStep(step);
    for (let before = -1; branches.step < step && before !== branches.step;) {
      before = branches.step;
      await (this.input.isAsked ? this.input.agree() : this.stepOn('play'));
    }
  }

  /** Stops playing, or a lap. Resolves when the step that is under way has arrived. */
  override pause(): Promise<void> {
    this.setPlaying(false);
    this.pauses++;
    return this.queue.whenDone();
  }

  /** This step's prediction has been seen, and no longer holds Next back. */
  passPrediction(): void {
    const { prediction } = this.frame.explanation;
    if (!prediction || !this.hasNewPrediction) return;
    this.passedPredictions.add(prediction.question);
    this.changed();
  }

  /** Sends a failed request again. */
  retry(): Promise<void> {
    return this.queue.add(async (signal) => {
      if (this.move !== 'retry') return;
      if (!this.branches.atEnd) this.branches.fork(this.branches.event.seq, 'request_sent');
      await this.advance(signal);
    });
  }

  /** Stops whatever is running, and closes the turn so that the history stays valid. */
  interrupt(): Promise<void> {
    const { branches, queue } = this;
    const hasEffect = queue.isBusy || branches.atEnd;
    const log = branches.currentLog();
    void this.pause();
    queue.interrupt();
    return queue.add(async () => {
      if (!hasEffect || waitingFor(log.state) === 'prompt') return;
      const { humanModel, runUntil } = await loadEngine();
      if (!agentOf(log.state).stopping) log.append({ type: 'interrupted' });
      const ports = { model: humanModel([]), workspace: this.ports.workspace };
      await runUntil(log, ports, () => !agentOf(log.state).stopping);
    });
  }

  goLive(): Promise<void> {
    return this.queue.add(() => this.drivers.goLive());
  }

  /** Puts the scripted runs into the reader's language, if that has changed. */
  followLanguage(): Promise<void> {
    const { language } = this.ports.preferences;
    if (language === this.language) return Promise.resolve();
    this.language = language;
    return this.queue.add(async () => {
      if (this.lesson.filesByLanguage || this.branches.all.some(({ run }) => run.events.length > 1))
        await (await import('./translate.ts')).translateRuns(this, language);
    });
  }

  /** Ends a request that is under way, when the screen goes. */
  close(): void {
    void this.pause();
    this.queue.interrupt();
    this.batches?.stop();
  }

  /** One step on: through what is recorded, or else by running. It sends the offered prompt, and answers nothing. */
  async stepOn(by: 'learner' | 'play'): Promise<void> {
    const { branches, input } = this;
    const isHeld = (): boolean => by === 'learner' && this.hasNewPrediction;
    const sendsTyped = this.move === 'prompt' && input.hasTyped;
    if (isHeld() && !sendsTyped) return;
    if (!branches.atEnd && !sendsTyped) return branches.seekStep(branches.step + 1);

    const { id } = branches.current;
    await this.queue.add(async (signal) => {
      // A press that waited behind others is void if the learner has since gone elsewhere.
      if (branches.current.id !== id || !this.hasStepAhead || (isHeld() && !sendsTyped)) return;
      if (this.move === 'prompt') input.recordPrompt();
      else if (branches.atEnd) await this.advance(signal);
    });
  }

  protected startPlay(): void {
    if (this.hasEnded && !this.hasStepAhead) this.branches.seek(0);
    else this.playStep();
  }

  protected playStep(): void {
    void this.stepOn('play');
  }

  /** Play waits at the learner's moves and goes on after them. It waits out a passing failure, and stops at the end. */
  protected playDelayMs(): number | 'wait' | 'stop' {
    if (this.queue.isBusy) return 'wait';
    const move = this.branches.atEnd ? this.move : undefined;
    if (move === 'retry') return retryDelayMs(this.branches.run.events) ?? 'stop';
    if (move === 'prompt' && !this.nextPrompt) return 'stop';
    return move && move !== 'prompt' ? 'wait' : PLAY_STEP_MS / this.ports.preferences.speed;
  }

  /** Whether a press is aimed at what is on screen. A held key never is, and at a question each stray press starts the wait anew. */
  private notePress(isRepeat: boolean): boolean {
    const isAimed = !isRepeat && this.readingTime.hasPassedFor(this.branches.event);
    if (isAimed) this.passPrediction();
    else if (this.input.isAsked) this.readingTime.restart();
    return isAimed;
  }

  /** Runs the loop until the next step. A request that failed is sent again, up to its outcome. */
  private async advance(signal: AbortSignal): Promise<void> {
    const { live, driver, harnessByHand } = this.drivers;
    // The key may have been forgotten in another tab.
    if (live && !live.isReady) {
      this.setPlaying(false);
      return this.drivers.openLiveSettings();
    }
    const branchId = this.branches.current.id;
    const log = this.branches.currentLog();
    const resends = waitingFor(log.state) === 'retry' && driver !== 'human';
    if (live && log.state.setup.maxLaps !== live.maxLaps)
      log.append({ type: 'setup_changed', setup: { maxLaps: live.maxLaps } });

    const { lessonModel, retrying, runUntil } = await loadEngine();
    const model = live ? await live.model() : lessonModel(this.lesson, this.ports.preferences.language);
    const { show } = this.lesson;
    let hasArrived = false;
    const ports: Ports = {
      model: { ...model, reply: (request) => this.awaitReply(branchId, model, request, signal) },
      user: retrying,
      workspace: this.ports.workspace,
      signal,
      harnessByHand,
      isOverBudget: () => live?.isOverBudget(log.events) ?? false,
      onEvent(event) {
        hasArrived = isStep(event, show) && !(resends && event.type === 'request_sent');
      },
    };
    await runUntil(log, ports, () => hasArrived);
    if (this.trouble instanceof LoadFailed) this.report(undefined);
  }

  private async awaitReply(
    branchId: string,
    model: Model,
    request: ModelRequest,
    signal: AbortSignal,
  ): Promise<ModelResult> {
    const onDraft = (draft?: Draft): void => {
      this.pendingReply = { branchId, draft };
      this.changed();
    };
    // A script answers at once, and the stage need not be drawn waiting for it.
    if (model.driver === 'live') onDraft();
    try {
      return await model.reply(request, { signal, onDraft });
    } finally {
      this.pendingReply = undefined;
    }
  }

  private afterChange(): void {
    const { run, event } = this.branches;
    if (this.move === 'answer') this.readingTime.noteReplaced(event);
    else this.readingTime.noteShown(this.hasNewPrediction ? event : undefined);
    if (this.hasEnded && this.countsAsProgress && endsWalk(this.lesson, run, event.seq))
      this.ports.progress?.record('walked');
  }
}
