import type en from '../../text/en/compare.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const modules = import.meta.glob<typeof en>('../../text/*/compare.ts', { eager: true, import: 'default' });

export const compareWords = (): typeof en => inLanguage(modules, preferences.language);
