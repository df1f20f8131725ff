import type en from '../../text/en/inspector.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const WORDS = import.meta.glob<typeof en>('../../text/*/inspector.ts', { eager: true, import: 'default' });

export function inspectorWords(): typeof en {
  return inLanguage(WORDS, preferences.language);
}
