import type en from '../../text/en/takeover.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const WORDS = import.meta.glob<typeof en>('../../text/*/takeover.ts', { eager: true, import: 'default' });

export function takeoverWords(): typeof en {
  return inLanguage(WORDS, preferences.language);
}
