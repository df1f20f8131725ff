import fc from 'fast-check';
import { expectStored } from '../support/own-runs.ts';
import { openLesson, press, region, stage } from '../support/page.js';
import { expect, test } from '../support/page-test.js';

const LESSONS = ['fix-typo', 'login-500', 'subagent', 'hooks'];
const key = (name) => async (page) => {
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press(name);
};
const whatIf = (page) => page.getByRole('button', { name: /^(What if|如果)/ });

/** Each move is given a number from 0 to 99. */
const MOVES = {
  step: key('ArrowRight'),
  lap: key('Shift+ArrowRight'),
  back: key('ArrowLeft'),
  play: key(' '),
  interrupt: key('Escape'),
  async scrub(page, number) {
    const { width } = await page.getByRole('slider').boundingBox();
    await page.getByRole('slider').click({ position: { x: (width * number) / 100, y: 15 } });
  },
  async fork(page) {
    await whatIf(page).click();
    await press(page, /^(Mode|模式)$/);
    await page.getByRole('radio', { name: /^acceptEdits/ }).check();
    await page.getByRole('dialog').locator('form button').click();
  },
  async edit(page, number) {
    await page
      .getByRole('region', { name: /^(Repo|仓库)$/ })
      .locator('li button')
      .first()
      .click();
    await page.locator('.monaco-editor .view-lines').last().waitFor();
    await page.getByRole('tabpanel').click();
    await page.keyboard.type(` ${number}`);
  },
  language: (page, number) => press(page, number % 2 ? 'EN' : '中文'),
  async lesson(page, number) {
    await page
      .getByRole('banner')
      .getByRole('combobox')
      .selectOption(LESSONS[number % LESSONS.length]);
    await page.waitForURL(new RegExp(`lesson/${LESSONS[number % LESSONS.length]}`));
  },
  reload: (page) => page.reload(),
};

for (const seed of [1, 2, 3]) {
  test(`random walk ${seed} ends with no error and no lost run`, async ({ page }) => {
    test.slow();
    await openLesson(page, 'fix-typo');
    await page.locator('[data-prompt]').fill('!echo kept-$((6 * 7))');
    await page.keyboard.press('Enter');
    await expect(region(page, 'What you see')).toContainText('kept-42');
    await expectStored(page, 'kept-42');

    const move = fc.constantFrom(...Object.keys(MOVES), 'step', 'step', 'step', 'lap', 'lap');
    for (const [name, number] of fc.sample(fc.tuple(move, fc.nat(99)), { seed, numRuns: 70 })) {
      await test.step(`${name} ${number}`, () => MOVES[name](page, number));
      await expect(stage(page)).toBeVisible();
      await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toHaveCount(0);
    }

    await press(page, 'EN');
    await page.goto('./#/lesson/fix-typo');
    await page.reload();
    await whatIf(page).click();
    await press(page, /^Run 1 /);
    await expect(region(page, 'What you see')).toContainText('kept-42');
  });
}
