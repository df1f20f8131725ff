/** To add a language, name it here and copy the folder src/text/en. */
export const LANGUAGES = {
  en: { label: 'EN', tag: 'en' },
  zh: { label: '中文', tag: 'zh-Hans' },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export function isLanguage(code: unknown): code is Language {
  return LANGUAGE_CODES.includes(code as Language);
}

/** One language's module, out of an eager `import.meta.glob` over src/text. */
export function inLanguage<Module>(modules: Record<string, Module>, language: Language): Module {
  return Object.entries(modules).find(([path]) => path.includes(`/${language}/`))?.[1] as Module;
}
