import type en from '../../text/en/share.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const modules = import.meta.glob<typeof en>('../../text/*/share.ts', { eager: true, import: 'default' });

export function shareWords(): typeof en {
  return inLanguage(modules, preferences.language);
}
