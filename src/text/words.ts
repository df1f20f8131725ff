import type { Language } from './languages.ts';

export type CoreWords = typeof import('./en/core.ts');
export type Words = typeof import('./en/all.ts');

export const loadCoreWords = (language: Language): Promise<CoreWords> => import(`./${language}/core.ts`);

/** They include the core words, which are asked for at once to save a trip. */
export const loadWords = async (language: Language): Promise<Words> =>
  (await Promise.all([import(`./${language}/all.ts`), loadCoreWords(language)]))[0];
