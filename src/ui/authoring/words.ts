import type en from '../../text/en/author.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const modules = import.meta.glob<typeof en>('../../text/*/author.ts', { eager: true, import: 'default' });

export function authorWords(): typeof en {
  return inLanguage(modules, preferences.language);
}
