import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The browser named by LOOPSCOPE_BROWSER, else one on PATH, else Playwright's own if it is installed. */
export function findBrowser() {
  const chosen = process.env.LOOPSCOPE_BROWSER;
  if (chosen) {
    const found = which.sync(chosen, { nothrow: true });
    if (!found) throw new Error(`LOOPSCOPE_BROWSER is "${chosen}", but there is no such program.`);
    return found;
  }
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return onPath ?? [chromium.executablePath()].find((file) => existsSync(file));
}

export const launchOptions = () => ({ executablePath: findBrowser() });
