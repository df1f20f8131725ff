import type { Words } from '../../lessons/cases/explain.ts';
import { inLanguage } from '../../text/languages.ts';
import { preferences } from '../preferences.svelte.ts';
import { words } from '../words.ts';

const rules = import.meta.glob<Words['rules']>('../../text/*/rules.ts', { eager: true, import: 'default' });

export function currentWords(): Words {
  return { policy: words().policy, rules: inLanguage(rules, preferences.language) };
}

/** The colour of each decision, as a `data-role`. */
export const ROLES = {
  allow: 'tool_result',
  ask: 'user',
  deny: 'error',
  unavailable: 'harness',
  invalid: 'harness',
};
