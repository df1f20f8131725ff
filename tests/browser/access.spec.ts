import { openLesson, press, region, stage, stepOn, stepToEnd } from '../support/page.js';
import { expect, expectAccessible, test } from '../support/page-test.js';

test.use({ reducedMotion: 'reduce' });

const ROUTES = [
  '',
  'course',
  'course/glossary',
  'course/tools',
  'sandbox',
  'replay',
  'rules',
  'author',
  'lesson/fix-typo?step=11',
  'lesson/fix-typo?step=11&view=present',
  'lesson/fix-typo?step=2&view=embed',
];
const SCREENS = [
  { colorScheme: 'light', locale: 'en-US', viewport: { width: 1280, height: 720 } },
  { colorScheme: 'dark', locale: 'zh-CN', viewport: { width: 390, height: 844 } },
];

for (const screen of SCREENS) {
  test.describe(`${screen.colorScheme}, ${screen.locale}, ${screen.viewport.width} px`, () => {
    test.use(screen);
    for (const route of ROUTES) {
      test(`#/${route} has a title, no violation and no sideways scroll`, async ({ page }) => {
        await page.goto(`./#/${route}`);
        await page.locator('main :is(h2, button)').first().waitFor();
        await expect(page).toHaveTitle(/. · Loopscope$/);
        await expectAccessible(page);
        expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      });
    }
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`tabs, dialogs and forms have no violation in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openLesson(page, 'fix-typo?step=14');
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await page.waitForLoadState('networkidle');
      await expect(page.getByRole('tabpanel')).not.toBeEmpty();
      await expectAccessible(page);
    }
    for (const opener of [/What if/, 'Share', 'Live', 'Keys']) {
      await press(page, opener);
      await page.getByRole('dialog').waitFor();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    }
    await stepOn(page);
    await press(page, 'Be the model');
    await press(page, '+ Grep');
    await expectAccessible(page);
  });
}

async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${locator}.`);
}

test('a lesson and its challenge can be finished by keyboard alone', async ({ page }) => {
  await openLesson(page, 'read-readme');
  await stepOn(page, 2);
  await expect(region(page, 'Explanation').locator('[aria-live]').first()).toContainText(
    'The harness sends text',
  );
  await tabTo(page, page.getByRole('button', { name: 'Write a note that asks for the file' }));
  await page.keyboard.press('Enter');
  await expect(region(page, 'Predict')).toContainText('Writing is all it can do');
  await stepToEnd(page);

  await tabTo(page, region(page, 'Repo').getByRole('button', { name: /README/ }));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('textbox', { name: /File editor/ }));
  await page.keyboard.type('New');
  await page.keyboard.press('Escape');
  await expect(stage(page)).not.toHaveAttribute('data-ended');
  await stepToEnd(page);
  await expect(region(page, 'Your turn')).toContainText('Solved.');
});
