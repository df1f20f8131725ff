import type { RunEvent } from '../../log/events.ts';
import { newId, type Branch, type BranchCause } from '../player/session.svelte.ts';
import { readShelf, release, transact, type Transaction } from './database.ts';
import { markKept } from './place.ts';
import { RECORD_VERSION, type RunRecord, type SandboxRecord, type ShelfRecords } from './records.ts';
import { unsaved } from './unsaved.ts';

export type StorageTrouble = 'full' | 'blocked' | 'newer';

/** A run as this tab last read or wrote it. */
interface Saved {
  record: RunRecord;
  last: RunEvent;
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
    afterWrites(async () => {
      if (this.wanted !== branches) return;
      try {
        for (const id of Object.keys(this.saved))
          if (!branches.some((each) => each.id === id)) await this.delete(id);
        for (const branch of branches) await this.write(branch);
        this.trouble = undefined;
        unsaved.delete(this.shelf);
      } catch (error) {
        this.trouble = troubleOf(error);
        unsaved.set(this.shelf, this);
      }
    });
  }

  private async load(): Promise<void> {
    const records = await readShelf(this.shelf).catch(
      (error: unknown) => void (this.trouble = troubleOf(error)),
    );
    this.sandbox = records?.sandbox;
    if (!records?.runs.length) return;
    const runs = (await import('./read-records.ts')).readRuns(records);
    if (runs.length < records.runs.length) this.unreadable = records;
    this.wanted = runs.map(({ record, run, ids }) => {
      for (const event of run.events) this.eventIds.set(event, ids[event.seq] as string);
      this.saved = { ...this.saved, [record.id]: { record, last: run.events.at(-1) as RunEvent } };
      return { id: record.id, run, cause: record.cause as BranchCause, from: record.from };
    });
  }

  private async write({ id, run, cause, from }: Branch): Promise<void> {
    const { shelf, sandbox } = this;
    const before = this.saved[id];
    const last = run.events.at(-1) as RunEvent;
    // A lesson's untouched start is made anew on every visit.
    if (before ? before.last === last && before.record.cause === cause : last.seq === 0 && !sandbox) return;
    if (!sandbox) markKept(shelf);
    const events = [...run.events];

    const record = await transact(async (transaction) => {
      const runs = transaction.objectStore('runs');
      const stored = before && (await runs.get([shelf, before.record.id]));
      const isTaken = stored && (stored.head !== before.record.head || stored.version !== RECORD_VERSION);
      const now = Date.now();
      const next = {
        ...(before?.record ?? { version: RECORD_VERSION, shelf, id, edition: this.edition, created: now }),
        ...(isTaken && { id: newId(), created: now }),
        head: await this.writeEvents(transaction, events),
        cause,
        from,
        changed: now,
      };
      await runs.put(next);
      if (sandbox && !stored) await transaction.objectStore('sandboxes').put(sandbox);
      if (before && events[before.last.seq] !== before.last)
        await release(transaction, shelf, before.record.head);
      return next;
    });
    this.saved = { ...this.saved, [id]: { record, last } };
  }

  /** Returns the last event's id. A stored event's past is stored too, so one look-up shows what is new. */
  private async writeEvents(transaction: Transaction, events: readonly RunEvent[]): Promise<string> {
    const { shelf, eventIds } = this;
    const store = transaction.objectStore('events');
    const idAt = (seq: number): string => eventIds.get(events[seq] as RunEvent) ?? '';
    const known = events.findLastIndex((event) => eventIds.has(event));
    // Another tab may have deleted it, or its write may have failed.
    const isStored = known >= 0 && (await store.getKey([shelf, idAt(known), idAt(known - 1)]));
    for (const event of events.slice(isStored ? known + 1 : 0)) {
      const id = idAt(event.seq) || newId();
      eventIds.set(event, id);
      await store.put({
        version: RECORD_VERSION,
        shelf,
        id,
        parent: idAt(event.seq - 1),
        json: JSON.stringify(event),
      });
    }
    return idAt(events.length - 1);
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
