import type { Lesson } from '../lessons/lesson.ts';
import { isStep } from '../lessons/notes.ts';
import type { EventBody, RunEvent } from '../log/events.ts';
import type { RunState } from '../log/state.ts';
import type { Run } from '../loop/run.ts';
import { Observable } from './observable.ts';

/** Why a branch exists: the kind of event that began it, or what the learner asked for. */
export type BranchCause =
  EventBody['type'] | 'original' | 'driver' | 'challenge' | 'solution' | 'fresh' | 'batch';

export interface Branch {
  id: string;
  run: Run;
  cause: BranchCause;
  /** The last event that it shares with the run it came from. */
  from: number;
  /** The `run` option of the link that it came from. */
  packed?: string;
}

/** `randomUUID` is missing on a site served over plain http. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function newBranch(run: Run, cause: BranchCause, from: number = 0): Branch {
  return { id: newId(), run, cause, from };
}

/** A session's runs, and a cursor into one of them. Moving the cursor runs nothing. */
export class Branches extends Observable {
  /** Replaced whenever a run grows, so that one comparison tells whether anything has. */
  all: readonly Branch[];
  current: Branch;
  /** The events of the current run at which the learner stops. */
  steps: readonly RunEvent[] = [];
  step: number = 0;
  direction: 'forward' | 'back' = 'forward';
  /** Runs that the learner deleted, and can still bring back. */
  deleted: readonly { branch: Branch; index: number }[] = [];

  constructor(
    owner: Observable,
    private readonly show: Lesson['show'],
    first: Branch,
  ) {
    super(owner);
    this.all = [first];
    this.current = first;
    this.findSteps();
  }

  get run(): Run {
    return this.current.run;
  }

  /** The event at the cursor. */
  get event(): RunEvent {
    return this.steps[this.step] as RunEvent;
  }

  get state(): RunState {
    return this.run.stateAt(this.event.seq);
  }

  /** The learner has started the challenge afresh, or watched its solution. */
  get hasChallenge(): boolean {
    return this.all.some(({ cause }) => cause === 'challenge' || cause === 'solution');
  }

  get atEnd(): boolean {
    return this.step === this.steps.length - 1;
  }

  /** The last event up to the cursor that passes a test. */
  latest<Found extends RunEvent>(test: (event: RunEvent) => event is Found): Found | undefined;
  latest(test: (event: RunEvent) => boolean): RunEvent | undefined;
  latest(test: (event: RunEvent) => boolean): RunEvent | undefined {
    return this.run.events.findLast((event) => event.seq <= this.event.seq && test(event));
  }

  seek(seq: number): void {
    this.seekStep(this.steps.findLastIndex((event) => event.seq <= seq));
  }

  seekStep(step: number): void {
    const target = Math.min(Math.max(step, 0), this.steps.length - 1);
    this.direction = target < this.step ? 'back' : 'forward';
    this.step = target;
    this.changed();
  }

  /** Shows a branch at event `seq`. It is added if it is new, and otherwise replaces the one with its id. */
  open(branch: Branch, seq: number = 0): void {
    this.put(branch);
    this.current = branch;
    this.findSteps();
    this.seek(seq);
  }

  /** Swaps a branch for another form of itself, and leaves the cursor on its step. */
  replace(branch: Branch): void {
    if (branch.id === this.current.id) return this.open(branch, this.event.seq);
    if (this.all.some(({ id }) => id === branch.id)) this.put(branch);
    this.changed();
  }

  /** The current branch stays, whether or not it is among them. */
  setAll(branches: readonly Branch[]): void {
    this.all = branches;
    this.put(this.current);
    this.changed();
  }

  /** Goes on from event `seq` in a new branch. The old one stays, unless it is a fork in which nothing happened. */
  fork(seq: number, cause: BranchCause): void {
    const { id, run, from } = this.current;
    // Whatever builds on a solution is not the learner's own.
    const isOnSolution = this.current.cause === 'solution' && seq > 0;
    const fork = newBranch(run.fork(seq), isOnSolution ? 'solution' : cause, seq);
    const isEmptyFork = this.all.length > 1 && run.events.length - 1 <= from;
    this.open(isEmptyFork ? { ...fork, id } : fork, seq);
  }

  /** The run on screen cannot be deleted. */
  delete(branch: Branch): void {
    const index = this.all.indexOf(branch);
    if (index < 0 || branch === this.current) return;
    this.deleted = [...this.deleted, { branch, index }];
    this.setAll(this.all.toSpliced(index, 1));
  }

  undelete(branch: Branch): void {
    const entry = this.deleted.find((each) => each.branch === branch);
    if (!entry) return;
    this.deleted = this.deleted.filter((each) => each !== entry);
    this.setAll(this.all.toSpliced(entry.index, 0, branch));
  }

  /** Adds an event to the current run, and moves on to it if the cursor was at the end. */
  append(body: EventBody): RunEvent {
    return this.currentLog().append(body);
  }

  /** The current run, for work that takes time. It follows the branch, wherever the cursor goes meanwhile. */
  currentLog(): Pick<Run, 'state' | 'events' | 'append'> {
    const started = this.current;
    const runNow = (): Run => (this.all.find(({ id }) => id === started.id) ?? started).run;
    return {
      get state() {
        return runNow().state;
      },
      get events() {
        return runNow().events;
      },
      append: (body) => {
        const isWatched = runNow() === this.run && this.atEnd;
        const event = runNow().append(body);
        this.all = [...this.all];
        this.findSteps();
        if (isWatched) this.seek(event.seq);
        else this.changed();
        return event;
      },
    };
  }

  private put(branch: Branch): void {
    const index = this.all.findIndex(({ id }) => id === branch.id);
    this.all = index < 0 ? [...this.all, branch] : this.all.with(index, branch);
  }

  private findSteps(): void {
    this.steps = this.run.events.filter((event) => isStep(event, this.show));
  }
}
