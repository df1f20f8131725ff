import { atStep, openLesson, press, pressWhenReady, region, retype, stage } from '../support/page.js';
import { expect, expectAccessibleInBothThemes, expectNoSidewaysScroll, test } from '../support/page-test.js';

test.use({ storageState: { cookies: [], origins: [] } });

const CONTROLS = 'a, button, select, textarea, input, [tabindex="0"]';
const next = (page) => page.getByRole('button', { name: /^Next/ });

test('the first screen is brief, Next stays in its place, and the challenge needs no other view', async ({
  page,
}) => {
  await openLesson(page, 'read-readme');
  await expect(stage(page)).toContainText('system + tools');
  expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(12);
  const words = await page.evaluate(() => {
    const select = document.querySelector('select');
    const text = `${document.body.innerText.replace(select.innerText, select.selectedOptions[0].text)} ${document.querySelector('textarea').value}`;
    return text.split(/\s+/).filter((word) => /\w/.test(word)).length;
  });
  expect(words).toBeLessThanOrEqual(90);

  const place = await next(page).boundingBox();
  while ((await stage(page).getAttribute('data-ended')) === null) {
    const step = await stage(page).getAttribute('data-step');
    await pressWhenReady(page, 'ArrowRight');
    await expect(stage(page)).not.toHaveAttribute('data-step', step);
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible();
    expect(await next(page).boundingBox()).toEqual(place);
  }

  await press(stage(page), /README\.md/);
  await retype(page, '# Mine');
  await expectAccessibleInBothThemes(page);
  await pressWhenReady(page, 'ArrowRight');
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    await expect(region(page, 'Your turn')).toContainText('Solved', { timeout: 200 });
  }).toPass({ intervals: [0] });

  await press(page, 'Show everything');
  await page.reload();
  await expect(region(page, 'What you see')).toContainText('# Mine');
});

test('the stack goes to the model with the new part set apart, and single steps remain', async ({ page }) => {
  await openLesson(page, 'read-readme?step=6');
  await expect(page.locator('[data-group=again]')).toContainText(/Read the first line[^]*sent again/);
  await expect(page.locator('[data-group=new]')).toContainText('user › tool_result');
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press(',');
  await atStep(page, 5);
  await expect(page.locator('[data-group]')).toHaveCount(0);
});

test('on a phone a question comes into view, and so does the prompt above the keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await openLesson(page, 'fix-typo');
  await page.locator('[data-prompt]').focus();
  await page.setViewportSize({ width: 390, height: 330 });
  await expect(page.locator('[data-prompt]')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 390, height: 780 });

  const question = page.getByRole('group', { name: 'Permission question' });
  await expect(async () => {
    if (!(await question.isVisible())) await next(page).click({ force: true });
    await expect(question).toBeInViewport({ ratio: 0.95, timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(next(page)).toBeInViewport();
  await expectNoSidewaysScroll(page);
  const tooSmall = await page
    .locator(`:is(${CONTROLS}):not(p *)`)
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
        )
        .map((control) => control.outerHTML.slice(0, 120)),
    );
  expect(tooSmall).toEqual([]);
});

test('on a phone Next first shows a prediction that is out of view, and a refusal stays above the keyboard', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await openLesson(page, 'fix-typo?step=11');
  const lastOption = region(page, 'Predict').getByRole('button').last();
  await expect(page.locator('[data-proposed]')).toBeAttached();
  await expect(lastOption).not.toBeInViewport();
  await pressWhenReady(page, 'PageDown');
  await expect(lastOption).toBeInViewport({ ratio: 1 });
  await expect(stage(page)).toHaveAttribute('data-step', '11');

  await press(page, /No, and say why/);
  await page.setViewportSize({ width: 390, height: 400 });
  await expect(page.getByRole('button', { name: 'Refuse' })).toBeInViewport({ ratio: 1 });
});

test('a question shows its edit unless the File panel does', async ({ page }) => {
  await openLesson(page, 'login-500?step=32');
  await expect(page.locator('[data-panel=file]')).toContainText('user === false');
  await expect(page.getByText('+ return false;')).toBeInViewport();
  await openLesson(page, 'fix-typo?step=11');
  await expect(page.locator('[data-proposed]')).toBeVisible();
  await expect(page.getByText('+ receive')).toBeHidden();
});
