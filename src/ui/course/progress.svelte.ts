import { SvelteSet } from 'svelte/reactivity';
import { readStored, writeStored } from '../stored.ts';

/** `walked` is the end of a lesson's run, and `solved` is its challenge passed. */
export type Reached = 'walked' | 'solved';

const VERSION = 1;
const FURTHEST_FIRST: Reached[] = ['solved', 'walked'];

/** Each mark has a key of its own. No write depends on a read, so two tabs cannot undo each other. */
const keyOf = (lessonId: string, reached: Reached): string => `progress.${reached}.${lessonId}`;
const isStored = (key: string): boolean => readStored(key, VERSION).reached === true;

/** Marks that storage refused. They last until the page closes, and can still be exported. */
const unsaved = new SvelteSet<string>();

let revision = $state.raw({});
const noteChange = (): void => void (revision = {});
addEventListener('storage', noteChange);

export function recordProgress(lessonId: string, reached: Reached): void {
  const key = keyOf(lessonId, reached);
  if (writeStored(key, VERSION, { reached: true })) unsaved.delete(key);
  else unsaved.add(key);
  noteChange();
}

/** Reactive, also to what other tabs record. */
export function progressOf(lessonId: string): Reached | undefined {
  void revision;
  return FURTHEST_FIRST.find((reached) => {
    const key = keyOf(lessonId, reached);
    return unsaved.has(key) || isStored(key);
  });
}

/** Only the lessons named: another course may be served from the same origin. */
export function resetProgress(lessonIds: string[]): void {
  for (const key of lessonIds.flatMap((id) => FURTHEST_FIRST.map((reached) => keyOf(id, reached)))) {
    unsaved.delete(key);
    if (isStored(key)) writeStored(key, VERSION, {});
  }
  noteChange();
}

/** False if storage is full or blocked. It tries a write, so that the person is warned before anything is lost. */
export function canKeepProgress(): boolean {
  return unsaved.size === 0 && writeStored('progress', VERSION, {});
}
