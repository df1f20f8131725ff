import type en from '../../text/en/cost.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';

const modules = import.meta.glob<typeof en>('../../text/*/cost.ts', { eager: true, import: 'default' });

export const costWords = (): typeof en => inLanguage(modules, preferences.language);
