import type { Snippet } from 'svelte';

/** What the page on screen adds to the header. */
export const headerTools: { snippet?: Snippet } = $state({});
