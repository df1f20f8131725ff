import { atStep, openLesson, press, pressWhenReady, region, stage } from '../support/page.js';
import { expect, test } from '../support/page-test.js';

const guide = (page) => region(page, 'Explanation');

test('a clicker holds a prediction until it is revealed, and the notes outlast a reload of either window', async ({
  page,
}) => {
  await openLesson(page, 'read-readme');
  await press(page, 'Present');
  await expect(region(page, 'Repo')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  const [notes] = await Promise.all([page.waitForEvent('popup'), press(page, 'Speaker notes')]);
  await expect(notes.getByRole('main')).toContainText('Ask the room');

  await page.keyboard.press('PageDown');
  await atStep(page, 2);
  await notes.reload();
  await expect(notes.getByRole('main')).toContainText('step 2');
  await page.reload();
  await atStep(page, 2);
  const feedback = await notes.locator('.isRight + .feedback').innerText();
  await notes.keyboard.press('PageDown');
  await expect(guide(page)).toContainText('Predict');
  await expect(guide(page)).not.toContainText(feedback);
  await page.keyboard.press('PageDown');
  await expect(guide(page)).toContainText(feedback);
  await press(notes, /Next/);
  await atStep(page, 3);

  await press(page, 'Leave');
  await expect(region(page, 'Repo')).toBeVisible();
  await expect(stage(page)).toHaveAttribute('data-step', '3');
});

test('a clicker alone goes through a plan, and no key of it leaves present mode', async ({ page }) => {
  await openLesson(page, 'read-readme?view=present&plan=read-readme,fix-typo&step=7');
  await page.evaluate(() => (window.wasNotReloaded = true));
  for (const key of ['Escape', 'F5', 'Escape', '.', 'b']) await page.keyboard.press(key);
  await atStep(page, 7);
  await pressWhenReady(page, 'PageDown');
  await expect(guide(page)).toContainText('Next lesson');
  await page.keyboard.press('PageDown');
  await atStep(page, 0);
  await expect(page).toHaveURL(/fix-typo\?view=present.*plan=/);
  await page.keyboard.press('PageUp');
  await expect(stage(page)).toHaveAttribute('data-ended');
  await expect(page).toHaveURL(/read-readme\?view=present/);
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
});

test('an embed plays inside an iframe, fetches only what it plays, and stores nothing', async ({
  page,
  baseURL,
}) => {
  await page.route('**/blog', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  );
  await page.goto('./blog');
  const stored = () =>
    page.evaluate(async () => [{ ...localStorage }, { ...sessionStorage }, await indexedDB.databases()]);
  const before = await stored();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.setContent(
    `<iframe width="760" height="440" src="${new URL('#/lesson/read-readme?view=embed&lang=zh&step=7', baseURL)}"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await press(frame, '下一步');
  await atStep(frame, 8);
  await expect(frame.getByRole('banner')).toHaveCount(0);
  expect(await frame.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
  const link = frame.getByRole('link', { name: '在 Loopscope 中打开' });
  await link.focus();
  await expect(link).toHaveAttribute('href', /#\/lesson\/read-readme\?lang=zh&step=8$/);
  expect(await stored()).toEqual(before);
  expect(fetched.filter((url) => /lessons\/|\/sw\.js|\.wasm|monaco/i.test(url))).toHaveLength(1);
});

test('a projector shows the parent’s stack above a sub-agent, and no card covers the model', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openLesson(page, 'subagent?view=present&step=16');
  await expect(page.locator('[data-folded-parent]')).toContainText('system + 2 messages');
  const boxOf = (selector) => page.locator(selector).boundingBox();
  await expect
    .poll(async () => {
      const [model, lane] = [await boxOf('[data-part=model]'), await boxOf('[data-part=lane]')];
      return lane.y - (model.y + model.height);
    })
    .toBeGreaterThan(0);
});
