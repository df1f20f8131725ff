import { readdirSync } from 'node:fs';
import { openLesson, press, region, stage, stepToEnd } from '../support/page.js';
import { expect, test } from '../support/page-test.js';

for (const id of readdirSync('scenarios')) {
  test(`${id} plays to its end, and its solution meets its goals`, async ({ page }) => {
    await openLesson(page, id);
    await stepToEnd(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(region(page, 'Explanation')).toContainText('What to remember');

    const challenge = region(page, 'Your turn');
    const hint = challenge.getByRole('button', { name: /^Hint/ });
    await expect(hint).toBeVisible();
    while (await hint.isVisible()) await hint.click();
    await press(challenge, 'Watch a solution');
    await expect(challenge).toContainText('This run meets every goal');
    await page.keyboard.press('End');
    await expect(stage(page)).not.toHaveAttribute('data-step', '0');
  });
}
