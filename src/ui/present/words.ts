import type en from '../../text/en/present.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const WORDS = import.meta.glob<typeof en>('../../text/*/present.ts', { eager: true, import: 'default' });

export function presentWords(): typeof en {
  return inLanguage(WORDS, preferences.language);
}
