import type en from '../../text/en/course.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const WORDS = import.meta.glob<typeof en>('../../text/*/course.ts', { eager: true, import: 'default' });

export function courseWords(): typeof en {
  return inLanguage(WORDS, preferences.language);
}
