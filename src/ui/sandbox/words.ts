import type en from '../../text/en/sandbox.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const modules = import.meta.glob<typeof en>('../../text/*/sandbox.ts', { eager: true, import: 'default' });

export function sandboxWords(): typeof en {
  return inLanguage(modules, preferences.language);
}
