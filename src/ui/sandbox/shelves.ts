import { deleteShelf, runsOn, transact } from '../keep/database.ts';
import { afterWrites, troubleOf, type StorageTrouble } from '../keep/keeper.svelte.ts';
import { RECORD_VERSION, type SandboxRecord } from '../keep/records.ts';
import { unsaved } from '../keep/unsaved.ts';
import { finishWrites } from '../keep/unwritten.ts';

export interface KeptSandbox {
  shelf: string;
  /** Missing if its record cannot be read. */
  title?: string;
  runs?: number;
  changed?: number;
}

export function isReadable({ version, title, missing = [], skipped = [] }: SandboxRecord): boolean {
  return (
    version === RECORD_VERSION &&
    typeof title === 'string' &&
    Array.isArray(missing) &&
    Array.isArray(skipped)
  );
}

/** The latest first, after those that are only in this tab's memory. */
export function listSandboxes(): Promise<{ sandboxes: KeptSandbox[]; trouble?: StorageTrouble }> {
  return afterWrites(async () => {
    await finishWrites();
    const inMemory = [...unsaved.values()].flatMap(({ sandbox }) => sandbox ?? []);
    try {
      const stored = (await readSandboxes()).filter(({ shelf }) => !unsaved.has(shelf));
      return { sandboxes: [...inMemory, ...stored.sort((a, b) => b.changed - a.changed)] };
    } catch (error) {
      return { sandboxes: inMemory, trouble: troubleOf(error) };
    }
  });
}

function readSandboxes(): Promise<(KeptSandbox & { changed: number })[]> {
  return transact(async (transaction) =>
    Promise.all(
      (await transaction.objectStore('sandboxes').getAll()).map(async (record) => {
        const runs = await runsOn(transaction, record.shelf);
        const changed = Math.max(0, ...runs.map((run) => Number(run.changed) || 0));
        return {
          shelf: record.shelf,
          title: isReadable(record) ? record.title : undefined,
          runs: runs.length,
          changed,
        };
      }),
    ),
  );
}

export function deleteSandbox(shelf: string): Promise<void> {
  unsaved.delete(shelf);
  return afterWrites(() => deleteShelf(shelf));
}
