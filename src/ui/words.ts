import { wordsIn, type Words } from '../text/words.ts';
import { preferences } from './preferences.svelte.ts';

/** Reactive: whatever calls it follows the chosen language. */
export function words(): Words {
  return wordsIn(preferences.language);
}
