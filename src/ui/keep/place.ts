import { fieldsOf } from '../../log/messages.ts';
import { readStored, writeStored } from '../stored.ts';

/** What a reload needs besides the step in the address. It lives in the tab's history, so a copied link lacks it. */
export interface Place {
  shelf: string;
  run: string;
  driver: string;
  harnessByHand: boolean;
}

export function readPlace(shelf: string): Partial<Place> | undefined {
  const place = fieldsOf(history.state);
  return place.shelf === shelf ? place : undefined;
}

export function writePlace(place: Place): void {
  if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, '');
}

/** For a browser that blocks localStorage. */
const marked = new Set<string>();

/** A hint that spares a first visit the storage code. If it is lost, the runs are found at the first step. */
export function mayBeKept(shelf: string): boolean {
  return marked.has(shelf) || !!readPlace(shelf) || readStored(`kept.${shelf}`, 1).any === true;
}

export function markKept(shelf: string): void {
  if (marked.has(shelf)) return;
  marked.add(shelf);
  writeStored(`kept.${shelf}`, 1, { any: true });
}
