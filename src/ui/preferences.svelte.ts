import { MediaQuery } from 'svelte/reactivity';
import { isLanguage, type Language } from '../text/languages.ts';
import { readStored, writeStored } from './stored.ts';

export type Theme = 'light' | 'dark';

export const SPEEDS = [1, 2, 4, 0.5];

const VERSION = 1;
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

class Preferences {
  language: Language = $state('en');
  speed: number = $state(1);
  private chosenTheme?: Theme = $state();

  constructor() {
    const { language, speed, theme } = readStored('preferences', VERSION);
    this.language =
      [language, ...navigator.languages.map((tag) => tag.split('-')[0])].find(isLanguage) ?? 'en';
    this.speed = SPEEDS.find((each) => each === speed) ?? 1;
    this.chosenTheme = theme === 'light' || theme === 'dark' ? theme : undefined;
  }

  get theme(): Theme {
    return this.chosenTheme ?? (systemIsDark.current ? 'dark' : 'light');
  }

  choose({
    language = this.language,
    speed = this.speed,
    theme = this.chosenTheme,
  }: Partial<Preferences>): void {
    [this.language, this.speed, this.chosenTheme] = [language, speed, theme];
    writeStored('preferences', VERSION, { language, speed, theme });
  }
}

export const preferences = new Preferences();
