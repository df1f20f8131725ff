import type app from './en/app.ts';
import type explain from './en/explain.ts';
import type policy from './en/policy.ts';
import { inLanguage, type Language } from './languages.ts';

/** The words that every run needs. Other screens load theirs with their code. */
export interface Words {
  app: typeof app;
  explain: typeof explain;
  policy: typeof policy;
}

const APP = import.meta.glob<typeof app>('./*/app.ts', { eager: true, import: 'default' });
const EXPLAIN = import.meta.glob<typeof explain>('./*/explain.ts', { eager: true, import: 'default' });
const POLICY = import.meta.glob<typeof policy>('./*/policy.ts', { eager: true, import: 'default' });

export function wordsIn(language: Language): Words {
  return {
    app: inLanguage(APP, language),
    explain: inLanguage(EXPLAIN, language),
    policy: inLanguage(POLICY, language),
  };
}
