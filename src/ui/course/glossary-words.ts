import type en from '../../text/en/glossary.ts';
import { inLanguage, type Language } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const WORDS = import.meta.glob<typeof en>('../../text/*/glossary.ts', { eager: true, import: 'default' });

export function glossaryWords(language: Language = preferences.language): typeof en {
  return inLanguage(WORDS, language);
}
