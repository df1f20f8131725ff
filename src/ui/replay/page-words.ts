import type page from '../../text/en/replay-page.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const PAGE = import.meta.glob<typeof page>('../../text/*/replay-page.ts', { eager: true, import: 'default' });

/** For opening, exporting and continuing, none of which an exported player does. */
export const pageWords = (): typeof page => inLanguage(PAGE, preferences.language);
