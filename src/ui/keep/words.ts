import type en from '../../text/en/keep.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const modules = import.meta.glob<typeof en>('../../text/*/keep.ts', { eager: true, import: 'default' });

export function keepWords(): typeof en {
  return inLanguage(modules, preferences.language);
}
