import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import {
  RECORD_VERSION,
  type EventRecord,
  type RunRecord,
  type SandboxRecord,
  type ShelfRecords,
} from './records.ts';

interface Schema extends DBSchema {
  /** The parent is part of the key, so that the keys alone show which events a run needs. */
  events: { key: [shelf: string, id: string, parent: string]; value: EventRecord };
  runs: { key: [shelf: string, id: string]; value: RunRecord };
  sandboxes: { key: string; value: SandboxRecord };
}

const STORES = ['events', 'runs', 'sandboxes'] as const;
const OPEN_TIMEOUT_MS = 10_000;

export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  return new Promise((resolve, reject) => {
    const opening = openDB<Schema>('loopscope', 1, {
      upgrade(database) {
        database.createObjectStore('events', { keyPath: ['shelf', 'id', 'parent'] });
        database.createObjectStore('runs', { keyPath: ['shelf', 'id'] });
        database.createObjectStore('sandboxes', { keyPath: 'shelf' });
      },
      // A newer Loopscope in another tab wants to upgrade.
      blocking: () => void opening.then((database) => database.close()),
    });
    opening.then(resolve, reject);
    setTimeout(() => reject(new Error('The database did not open.')), OPEN_TIMEOUT_MS);
  });
}

/** All of `work` takes effect or none of it, and no other tab writes in between. */
export async function transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  let transaction: Transaction | undefined;
  try {
    transaction = (await (connection ??= connect())).transaction(STORES, 'readwrite');
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    // A connection that the browser has closed gives no transaction, so the next try makes another.
    if (!transaction) connection = undefined;
    try {
      transaction?.abort();
    } catch {
      // It had ended already.
    }
    throw transaction?.error ?? error;
  }
}

const onShelf = (shelf: string): IDBKeyRange => IDBKeyRange.bound([shelf], [shelf, []]);

export function readShelf(shelf: string): Promise<ShelfRecords> {
  return transact(async (transaction) => ({
    sandbox: await transaction.objectStore('sandboxes').get(shelf),
    runs: await transaction.objectStore('runs').getAll(onShelf(shelf)),
    events: await transaction.objectStore('events').getAll(onShelf(shelf)),
  }));
}

export function deleteShelf(shelf: string): Promise<void> {
  return transact(async (transaction) => {
    await transaction.objectStore('sandboxes').delete(shelf);
    await transaction.objectStore('runs').delete(onShelf(shelf));
    await transaction.objectStore('events').delete(onShelf(shelf));
  });
}

export function runsOn(transaction: Transaction, shelf: string): Promise<RunRecord[]> {
  return transaction.objectStore('runs').getAll(onShelf(shelf));
}

/** Deletes the events up to `head` that no run needs. Where some run cannot be followed, it deletes nothing. */
export async function release(transaction: Transaction, shelf: string, head: string): Promise<void> {
  const events = transaction.objectStore('events');
  const parents = new Map((await events.getAllKeys(onShelf(shelf))).map(([, id, parent]) => [id, parent]));
  const needed = new Set(['']);
  for (const run of await runsOn(transaction, shelf)) {
    if (run.version !== RECORD_VERSION) return;
    for (let id: string | undefined = run.head; !needed.has(id as string); id = parents.get(id)) {
      if (id === undefined) return;
      needed.add(id);
    }
  }
  for (let id = head, parent; !needed.has(id) && (parent = parents.get(id)) !== undefined; id = parent) {
    parents.delete(id);
    await events.delete([shelf, id, parent]);
  }
}
