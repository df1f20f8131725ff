import { isLanguage } from '../text/languages.ts';
import { preferences } from './preferences.svelte.ts';

/** `#/lesson/fix-typo?step=3` is the page `lesson` with the id `fix-typo` and one option. */
export interface Route {
  page: string;
  id: string;
  options: URLSearchParams;
}

function readRoute(): Route {
  const [path = '', ...query] = location.hash.replace(/^#\/?/, '').split('?');
  const [page = '', id = ''] = path.split('/');
  const options = new URLSearchParams(query.join('?'));
  const language = options.get('lang');
  if (isLanguage(language)) preferences.choose({ language });
  return { page: page || 'lesson', id, options };
}

let current = $state.raw(readRoute());
addEventListener('hashchange', () => (current = readRoute()));

/** Changes when the person follows a link or edits the address, and not when `showInAddress` does. */
export function route(): Route {
  return current;
}

type OptionChanges = Record<string, string | undefined>;

function optionsWith(changes: OptionChanges): URLSearchParams {
  const before = Object.fromEntries(new URLSearchParams(location.hash.split('?').slice(1).join('?')));
  const kept = Object.entries({ ...before, ...changes }).filter(([, value]) => value !== undefined);
  return new URLSearchParams(kept as string[][]);
}

/** Keeps the address a link to what is on screen, without adding to the browser's history. */
export function showInAddress(path: string, changes: OptionChanges): void {
  const options = optionsWith(changes);
  history.replaceState(history.state, '', `#/${path}${options.size > 0 ? `?${options}` : ''}`);
}
