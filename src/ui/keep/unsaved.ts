import type { Keeper } from './keeper.svelte.ts';

/** Keepers whose runs are only in memory, by shelf. They outlast their page. */
export const unsaved = new Map<string, Keeper>();
