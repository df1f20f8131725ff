/** A page that closes aborts its IndexedDB writes. They wait in localStorage, which writes at once. */
import { newId } from '../player/session.svelte.ts';
import { readStored, writeStored } from '../stored.ts';
import { release, transact, type Transaction } from './database.ts';
import { RECORD_VERSION, type EventRecord, type RunRecord, type SandboxRecord } from './records.ts';

export interface Unwritten {
  run: RunRecord;
  /** The run's head as its tab last stored it. */
  replaces?: string;
  events: EventRecord[];
  sandbox?: SandboxRecord;
}

function waiting(): Unwritten[] {
  const { writes } = readStored('unwritten', RECORD_VERSION);
  return Array.isArray(writes) ? writes : [];
}

export function setAside(write: Unwritten): void {
  writeStored('unwritten', RECORD_VERSION, { writes: [...waiting(), write] });
}

/** A write that fails stays for the next try, and does not keep the stored runs from being read. */
export async function finishWrites(): Promise<void> {
  for (const write of waiting()) {
    try {
      await transact((transaction) => finish(transaction, write));
    } catch {
      continue;
    }
    const done = JSON.stringify(write);
    const writes = waiting().filter((each) => JSON.stringify(each) !== done);
    writeStored('unwritten', RECORD_VERSION, { writes });
  }
}

async function finish(
  transaction: Transaction,
  { run, replaces, events, sandbox }: Unwritten,
): Promise<void> {
  const { shelf } = run;
  const runs = transaction.objectStore('runs');
  const store = transaction.objectStore('events');
  const has = async (id: string): Promise<boolean> =>
    id === '' || (await store.count(IDBKeyRange.bound([shelf, id], [shelf, id, []]))) > 0;

  // Another tab has deleted what it builds on.
  if (!(await has(events[0]?.parent ?? run.head))) return;
  const stored = await runs.get([shelf, run.id]);
  // The tab may have closed before it heard that a part was written.
  const isOwn = (head: string): boolean => head === replaces || events.some(({ id }) => id === head);
  const isTaken = stored && (stored.version !== RECORD_VERSION || !isOwn(stored.head));
  if (isTaken && (await has(run.head))) return;

  for (const event of events) await store.put(event);
  await runs.put(isTaken ? { ...run, id: newId(), created: run.changed } : run);
  if (sandbox && !stored) await transaction.objectStore('sandboxes').put(sandbox);
  if (stored) await release(transaction, shelf, stored.head);
}
