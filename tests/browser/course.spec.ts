import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { BUILT_IN_TOOLS } from '../../src/tools/builtin.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const stop = (page, id) => page.locator(`main li a[href="#/lesson/${id}"]`);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const report = (page) => page.getByRole('region', { name: 'Your progress' }).getByRole('status');
const progressFile = (lessons) => JSON.stringify({ format: 'loopscope-progress', version: 1, lessons });
const importFile = (page, text) =>
  page
    .locator('main input[type=file]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('the map lists every lesson with its aim, and marks one that is played to its end', async ({ page }) => {
  await page.goto('/#/course');
  const lessons = await page.locator('header option:not([hidden])').count();
  await expect(page.locator('main li .aim').filter({ hasText: /\S/ })).toHaveCount(lessons);
  await expect(page.getByRole('heading', { name: 'The loop' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Play your lesson folder' })).toHaveAttribute(
    'href',
    '#/author',
  );

  await page.getByRole('link', { name: /^Start: / }).click();
  await expect(page.locator('[data-phase]')).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('[data-ended]')).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(stop(page, 'read-readme')).toContainText('Challenge left');

  await page.reload();
  const second = await page.locator('main li a').nth(1).getAttribute('href');
  await expect(page.getByRole('link', { name: /^Continue: / })).toHaveAttribute('href', second);
});

test('stored progress of version 1 is shown, exported, and reset only when confirmed', async ({ page }) => {
  await page.goto('/#/course');
  await page.evaluate(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(fixture('progress-storage-v1.json')),
  );
  await page.reload();
  await expect(
    page.getByRole('img', { name: /^1 of \d+ lessons finished, 1 with the challenge left/ }),
  ).toBeVisible();
  expect(await exported(page)).toEqual(JSON.parse(fixture('progress-v1.json')));

  await press(page, 'Reset…');
  await press(page, 'Cancel');
  await expect(stop(page, 'read-readme')).toContainText('Solved');
  await press(page, 'Reset…');
  await press(page, 'Reset');
  await page.reload();
  await expect(page.getByRole('link', { name: /^Start: / })).toBeVisible();
  expect((await exported(page)).lessons).toEqual({});
});

test('an import only moves lessons forward, and a bad file changes nothing', async ({ page }) => {
  await page.goto('/#/course');
  await importFile(page, fixture('progress-v1.json'));
  await expect(report(page)).toContainText('2 lessons moved forward');

  await importFile(page, progressFile({ 'read-readme': 'walked', 'fix-typo': 'nearly' }));
  await expect(report(page)).toContainText(/mine\.json was not imported.*"walked" or "solved". See line 1/);
  await importFile(page, '{\n\n"format" 1}');
  await expect(report(page)).toContainText('not valid JSON. See line 3');
  await importFile(page, fixture('run-file-v1.json'));
  await expect(report(page)).toContainText('not a progress file');
  expect(await exported(page)).toEqual(JSON.parse(fixture('progress-v1.json')));

  await importFile(
    page,
    progressFile({ 'read-readme': 'walked', 'fix-typo': 'solved', '<b>other': 'solved' }),
  );
  await expect(report(page)).toContainText(
    '1 lesson moved forward. Not in this course, so left out: <b>other.',
  );
  expect((await exported(page)).lessons).toEqual({ 'read-readme': 'solved', 'fix-typo': 'solved' });
});

test('two tabs add to each other’s progress', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await tab.goto('/#/course');
  await Promise.all([
    importFile(tabs[0], progressFile({ 'read-readme': 'solved' })),
    importFile(tabs[1], progressFile({ 'read-readme': 'walked', 'fix-typo': 'solved' })),
  ]);
  for (const tab of tabs)
    for (const id of ['read-readme', 'fix-typo']) await expect(stop(tab, id)).toContainText('Solved');
});

for (const [storage, breakIt] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
}))
  test(`with ${storage} storage the map says so, and progress can still be exported`, async ({ page }) => {
    await page.addInitScript(breakIt);
    await page.goto('/#/course');
    await expect(page.getByRole('alert')).toContainText('storage is blocked or full');
    await importFile(page, fixture('progress-v1.json'));
    await expect(stop(page, 'read-readme')).toContainText('Solved');
    expect(await exported(page)).toEqual(JSON.parse(fixture('progress-v1.json')));
  });

test('a term in the explanation opens its definition, by keyboard too, and leads to the glossary', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/#/lesson/read-readme?step=1');
  const term = page.getByRole('region', { name: 'Explanation' }).getByRole('button', { name: /^harness$/i });
  const popover = page.getByRole('dialog', { name: 'Harness' });
  await term.focus();
  expect(fetched.filter((url) => /open-term|glossary/i.test(url))).toEqual([]);

  await page.keyboard.press('Space');
  await expect(popover).toContainText('the only part that acts');
  await expect(popover).toBeInViewport({ ratio: 1 });
  await expect(popover).toContainText('Taught in this lesson');
  expect((await new AxeBuilder({ page }).include('[popover]').analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(popover).toBeHidden();
  await expect(term).toBeFocused();
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-step', '1');

  await term.click();
  await expect(popover).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-step', '2');
  await expect(popover).toBeHidden();

  await page.keyboard.press('PageUp');
  await term.click();
  await popover.getByRole('link', { name: 'All terms' }).click();
  await expect(page.locator('article:focus').getByRole('heading')).toHaveText('Harness');
  await expect(popover).toBeHidden();
});

test('a Chinese term opens on a phone, and links to the lesson that teaches it', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/#/lesson/fix-typo?step=2&lang=zh');
  await page.getByRole('region', { name: '讲解' }).getByRole('button', { name: '系统提示词' }).click();
  const popover = page.getByRole('dialog', { name: '系统提示词' });
  await expect(popover).toBeInViewport({ ratio: 1 });
  await popover.getByRole('link', { name: /^第 \d+ 课/ }).click();
  await expect(page).toHaveURL(/#\/lesson\/tokens/);
  await expect(popover).toBeHidden();
});

test('the glossary is searched in either language, and every term names its lesson', async ({ page }) => {
  await page.goto('/#/course/glossary?lang=zh');
  const entries = page.getByRole('article');
  await expect(entries.first()).toBeVisible();
  await expect(entries.filter({ hasNot: page.getByRole('link') })).toHaveCount(0);
  await page.getByRole('searchbox').fill('subagent');
  await expect(entries.getByRole('heading')).toHaveText(['子代理 Sub-agent']);
  await page.getByRole('searchbox').fill('量子');
  await expect(page.getByRole('main').getByRole('status')).toHaveText('没有找到这个术语。');
});

test('the catalogue shows each tool of the registry as the model is sent it', async ({ page }) => {
  await page.goto('/#/course');
  await page.getByRole('link', { name: 'Tool catalogue' }).click();
  await expect(page.getByRole('article')).toHaveCount(BUILT_IN_TOOLS.length);
  for (const { name, description, risk } of BUILT_IN_TOOLS) {
    const card = page.getByRole('article', { name, exact: true });
    await expect(card).toContainText(new RegExp(`${risk} risk`, 'i'));
    await card.getByText('What the model is sent').click();
    // The end of long JSON is drawn a moment after its start.
    await expect(async () =>
      expect(JSON.parse(await card.locator('.json').innerText())).toMatchObject({
        name,
        description,
        input_schema: { type: 'object' },
      }),
    ).toPass({ timeout: 20_000 });
  }
  await expect(page.getByRole('article', { name: 'Bash' })).toContainText('Asks, unless read-only');
});

for (const [lang, colorScheme, width] of [
  ['en', 'light', 1280],
  ['zh', 'dark', 320],
])
  test(`the three pages pass axe and fit the width: ${lang}, ${colorScheme}, ${width}px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await page.goto(`/#/course?lang=${lang}`);
    await importFile(page, fixture('progress-v1.json'));
    for (const [path, landmark] of [
      ['', 'li.solved'],
      ['/glossary', 'input[type=search]'],
      ['/tools', 'details'],
    ]) {
      await page.goto(`/#/course${path}`);
      await expect(page.locator(`main ${landmark}`).first()).toBeVisible();
      await expectAccessible(page);
      expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    }
  });
