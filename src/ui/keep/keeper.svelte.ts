import type { RunEvent } from '../../log/events.ts';
import { newId, type Branch, type BranchCause } from '../player/session.svelte.ts';
import { readShelf, release, transact } from './database.ts';
import { markKept } from './place.ts';
import {
  RECORD_VERSION,
  type EventRecord,
  type RunRecord,
  type SandboxRecord,
  type ShelfRecords,
} from './records.ts';
import { unsaved } from './unsaved.ts';
import { finishWrites, setAside } from './unwritten.ts';

export type StorageTrouble = 'full' | 'blocked' | 'newer';

/** A run as this tab last read or wrote it. */
interface Saved {
  record: RunRecord;
  events: readonly RunEvent[];
}

/** One queue for the tab, so that a page reads what the page before it wrote. */
let queue: Promise<unknown> = Promise.resolve();

export function troubleOf(error: unknown): StorageTrouble {
  const name = error instanceof Error ? error.name : '';
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}

export function afterWrites<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** Keeps one shelf in step with a session's runs. It never changes a run that another tab has moved on. */
export class Keeper {
  trouble?: StorageTrouble = $state();
  /** The shelf as it was read, if some run on it could not be. */
  unreadable?: ShelfRecords = $state.raw();
  sandbox?: SandboxRecord;

  private saved: Record<string, Saved | undefined> = $state.raw({});
  private readonly eventIds = new WeakMap<RunEvent, string>();
  private wanted: readonly Branch[] = [];

  private constructor(
    readonly shelf: string,
    private readonly edition: string,
  ) {}

  /** `source` is what new runs are made from: a run made from an earlier form of it is out of date. */
  static async open(
    shelf: string,
    source: unknown = '',
  ): Promise<{ keeper: Keeper; kept: readonly Branch[] }> {
    const keeper = (await afterWrites(async () => unsaved.get(shelf))) ?? new Keeper(shelf, digest(source));
    if (!unsaved.has(shelf)) await keeper.load();
    return { keeper, kept: keeper.wanted };
  }

  /** It differs from the branch's id once two tabs have gone different ways with one run. */
  storedId({ id }: Branch): string {
    return this.saved[id]?.record.id ?? id;
  }

  changedAt({ id }: Branch): number {
    return this.saved[id]?.record.changed ?? Infinity;
  }

  isOutOfDate({ id }: Branch): boolean {
    return (this.saved[id]?.record.edition ?? this.edition) !== this.edition;
  }

  /** Writes what is new in `branches`, and deletes the runs that have left them. */
  save(branches: readonly Branch[]): void {
    this.wanted = branches;
    if (!this.sandbox && branches.some((each) => this.isChanged(each))) markKept(this.shelf);
    addEventListener('pagehide', this.setAsideChanges);
    afterWrites(async () => {
      if (this.wanted !== branches) return;
      try {
        for (const id of Object.keys(this.saved))
          if (!branches.some((each) => each.id === id)) await this.delete(id);
        for (const branch of branches) if (this.isChanged(branch)) await this.write(branch);
        this.trouble = undefined;
        unsaved.delete(this.shelf);
      } catch (error) {
        this.trouble = troubleOf(error);
        unsaved.set(this.shelf, this);
      }
      if (this.wanted === branches) removeEventListener('pagehide', this.setAsideChanges);
    });
  }

  private async load(): Promise<void> {
    await finishWrites();
    const records = await readShelf(this.shelf).catch(
      (error: unknown) => void (this.trouble = troubleOf(error)),
    );
    this.sandbox = records?.sandbox;
    if (!records?.runs.length) return;
    const runs = (await import('./read-records.ts')).readRuns(records);
    if (runs.length < records.runs.length) this.unreadable = records;
    this.wanted = runs.map(({ record, run, ids }) => {
      for (const event of run.events) this.eventIds.set(event, ids[event.seq] as string);
      this.saved = { ...this.saved, [record.id]: { record, events: [...run.events] } };
      return { id: record.id, run, cause: record.cause as BranchCause, from: record.from };
    });
  }

  private isChanged({ id, run, cause }: Branch): boolean {
    const before = this.saved[id];
    // A lesson's untouched start is made anew on every visit.
    if (!before) return run.events.length > 1 || !!this.sandbox;
    return before.events.at(-1) !== run.events.at(-1) || before.record.cause !== cause;
  }

  private async write(branch: Branch): Promise<void> {
    const { shelf, sandbox } = this;
    const before = this.saved[branch.id];
    const events = [...branch.run.events];
    const next = this.runRecord(branch);

    const record = await transact(async (transaction) => {
      const runs = transaction.objectStore('runs');
      const store = transaction.objectStore('events');
      const stored = before && (await runs.get([shelf, before.record.id]));
      const isTaken = stored && (stored.head !== before.record.head || stored.version !== RECORD_VERSION);
      const record = isTaken ? { ...next, id: newId(), created: next.changed } : next;
      const known = this.countSaved(events);
      // Another tab may have deleted them. A stored event's past is stored too, so one look-up tells.
      const areThere = await store.getKey([
        shelf,
        this.idOf(events[known - 1]),
        this.idOf(events[known - 2]),
      ]);
      for (const event of this.eventRecords(events, areThere ? known : 0)) await store.put(event);
      await runs.put(record);
      if (sandbox && !stored) await transaction.objectStore('sandboxes').put(sandbox);
      if (before && events[before.events.length - 1] !== before.events.at(-1))
        await release(transaction, shelf, before.record.head);
      return record;
    });
    this.saved = { ...this.saved, [branch.id]: { record, events } };
  }

  private readonly setAsideChanges = (): void => {
    for (const branch of this.wanted.filter((each) => this.isChanged(each)))
      setAside({
        run: this.runRecord(branch),
        replaces: this.saved[branch.id]?.record.head,
        events: this.eventRecords(branch.run.events, this.countSaved(branch.run.events)),
        sandbox: this.sandbox,
      });
  };

  /** How many of the first events some saved run has too. */
  private countSaved(events: readonly RunEvent[]): number {
    const runs = Object.values(this.saved);
    return events.findLastIndex((event) => runs.some((run) => run?.events[event.seq] === event)) + 1;
  }

  private idOf(event?: RunEvent): string {
    if (!event) return '';
    if (!this.eventIds.has(event)) this.eventIds.set(event, newId());
    return this.eventIds.get(event) as string;
  }

  private runRecord({ id, run, cause, from }: Branch): RunRecord {
    const { shelf, edition } = this;
    const now = Date.now();
    return {
      ...(this.saved[id]?.record ?? { version: RECORD_VERSION, shelf, id, edition, created: now }),
      head: this.idOf(run.events.at(-1)),
      cause,
      from,
      changed: now,
    };
  }

  private eventRecords(events: readonly RunEvent[], first: number): EventRecord[] {
    return events.slice(first).map((event) => ({
      version: RECORD_VERSION,
      shelf: this.shelf,
      id: this.idOf(event),
      parent: this.idOf(events[event.seq - 1]),
      json: JSON.stringify(event),
    }));
  }

  private async delete(id: string): Promise<void> {
    const { [id]: gone, ...rest } = this.saved;
    const { shelf, id: storedId, head } = (gone as Saved).record;
    await transact(async (transaction) => {
      const runs = transaction.objectStore('runs');
      if ((await runs.get([shelf, storedId]))?.head !== head) return;
      await runs.delete([shelf, storedId]);
      await release(transaction, shelf, head);
    });
    this.saved = rest;
  }
}

/** FNV-1a. `crypto.subtle` is missing on a site served over plain http. */
function digest(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(value)))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}
