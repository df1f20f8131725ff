#!/usr/bin/env node
// Steps every transcript in a folder from start to end in the built page, each on its own.
//   node tests/browser/replay-folder.js FOLDER
// If the folder has an expected.json, its keys are the files. LOOPSCOPE_URL names a site that is already served.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withSite } from '../bench/site.js';
import { giveFiles, walk } from '../support/replay-page.js';

const [folder] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error('Usage: replay-folder.js FOLDER');
  process.exit(2);
}
const list = join(folder, 'expected.json');
const names = existsSync(list)
  ? Object.keys(JSON.parse(readFileSync(list, 'utf8')))
  : readdirSync(folder, { recursive: true }).filter((name) => /\.(?:jsonl?|sse|traj)$/.test(name));

await withSite(async (newPage) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  let [faults, passed, stepCount] = [[], 0, 0];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  for (const name of names) {
    faults = [];
    try {
      await page.goto('about:blank');
      await page.goto('./#/replay');
      await giveFiles(page, { 'transcript.txt': readFileSync(join(folder, name)) });
      const outcome = page.locator('[data-step], [role=alert]').first();
      if (await outcome.getAttribute('role')) throw new Error(await outcome.innerText());
      const steps = await walk(page);
      const count = Number(await page.getByRole('slider').getAttribute('aria-valuemax')) + 1;
      if (steps.length !== count) faults.push(`${steps.length} of ${count} steps`);
      if (steps.some(({ phase, headline }) => headline.trim() === `${phase}:`))
        faults.push('a step without a headline');
      stepCount += steps.length;
    } catch ({ message }) {
      faults.push(message);
    }
    if (faults.length > 0) console.log(`FAIL ${name}: ${faults.join('; ')}`);
    else passed++;
  }
  console.log(`${passed}/${names.length} transcripts step from start to end (${stepCount} steps)`);
  if (passed < names.length || names.length === 0) process.exitCode = 1;
});
