// How long a step takes to paint, and whether a long sitting grows the heap.
import { readdirSync } from 'node:fs';
import { atStep, openLesson, press, stage } from '../support/page.js';
import { measuresAll, report, withSite } from './site.js';

const PAINTED_LESSONS = ['read-readme', 'login-500', ...(measuresAll ? ['fix-typo', 'subagent'] : [])];
/** The lessons, at three to six minutes each are well over an hour. */
const LESSONS = readdirSync('scenarios').filter((id) => !id.startsWith('build-'));

/** A quick reader: the last step's motion has ended. */
const PAUSE_MS = 500;

const percentile95 = (values) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

/** A link past the end opens the last step. */
async function playToEnd(page, id) {
  await page.goto(`./#/lesson/${id}?step=2000`);
  await page.waitForURL((url) => !url.hash.includes('step=2000'));
  await page.locator('[data-ended]').waitFor();
  return Number(await stage(page).getAttribute('data-step'));
}

/** The key is pressed as a frame begins. A message posted then arrives after that frame's style, layout and paint. */
const timeStep = (key) =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      port2.postMessage(null);
    }),
  );

async function paintTimes(page, rate, showsEverything) {
  await openLesson(page, PAINTED_LESSONS[0]);
  if (showsEverything) await press(page, 'Show everything');
  const devTools = await page.context().newCDPSession(page);
  const times = [];
  for (const id of PAINTED_LESSONS) {
    const length = await playToEnd(page, id);
    await page.keyboard.press('Home');
    await devTools.send('Emulation.setCPUThrottlingRate', { rate });
    for (let index = 1; index <= length; index++) {
      await page.waitForTimeout(PAUSE_MS);
      // A question or a prediction holds Next back until it has been on screen for a moment.
      await page.locator('button.next[aria-disabled=false]').waitFor();
      times.push(await page.evaluate(timeStep, '.'));
      await atStep(page, index);
    }
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  }
  return times;
}

async function heapAfterCourse(page) {
  for (const id of LESSONS)
    for (let step = await playToEnd(page, id); step > 0; step--) {
      await page.keyboard.press(',');
      await atStep(page, step - 1);
    }
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  return (await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

await withSite(async (newPage) => {
  for (const [view, showsEverything] of Object.entries({ Focus: false, Everything: true })) {
    const plain = await paintTimes(await newPage(), 1, showsEverything);
    const slowed = await paintTimes(await newPage(), 4, showsEverything);
    report(`${view}: key to paint, 95th percentile of ${plain.length} steps`, 'ms', [
      ['Full speed', percentile95(plain), 16.7],
      ['CPU slowed 4×', percentile95(slowed), 50],
    ]);
  }

  if (!measuresAll) return;
  const page = await newPage();
  const [first, second] = [await heapAfterCourse(page), await heapAfterCourse(page)];
  const third = await heapAfterCourse(page);
  console.log(
    `\nHeap after each pass of ${LESSONS.length} lessons: ${[first, second, third].map((each) => each.toFixed(1)).join(', ')} MiB`,
  );
  report('Heap', 'MiB', [['Growth in the third pass', third - second, 1]]);
});
