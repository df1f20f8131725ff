import {
  atStep,
  openLesson,
  painted,
  press,
  pressStep,
  region,
  replyWith,
  retype,
  stage,
  stepOn,
} from '../support/page.js';
import { expect, expectNoSidewaysScroll, test } from '../support/page-test.js';

const terminal = (page) => region(page, 'What you see');
const guide = (page) => region(page, 'Explanation');
const bash = (command) => ({ type: 'tool_use', name: 'Bash', input: { command } });

test('as the model, the learner sees only what it has read, and the harness really runs their call', async ({
  page,
}) => {
  await openLesson(page, 'fix-typo?step=2');
  await press(page, 'Be the model');
  await expect(region(page, 'Repo')).not.toContainText('greet.ts');
  await press(page, '+ Read');
  await page.keyboard.insertText('src/greet.ts');
  await press(page, 'Send reply');
  await expect(stage(page)).toHaveAttribute('data-phase', 'tool_use');
  await stepOn(page, 5);
  await expect(stage(page)).toContainText('export function greet');
  await expect(region(page, 'Repo')).toContainText('greet.ts');
});

test('as the harness, a wrong id meets a 400, and the results can be written again', async ({ page }) => {
  await openLesson(page, 'fix-typo?step=3');
  await press(page, 'Be the harness');
  await press(page, 'Write the result yourself');
  await page.getByLabel('tool_use_id').fill('toolu_99');
  await press(page, 'Send 1 result');
  await expect(stage(page)).toHaveAttribute('data-phase', 'tool_result');
  await stepOn(page, 2);
  await expect(guide(page)).toContainText(/400.*toolu_/);

  await press(page, /^Go back and/);
  await press(page, 'Write the result yourself');
  await page.getByLabel('content').fill('src/made-up.ts');
  await press(page, 'Send 1 result');
  await expect(stage(page)).toHaveAttribute('data-phase', 'tool_result');
  await expect(stage(page)).toContainText('src/made-up.ts');
});

test('a what-if names a misspelt rule, forks the run with the right one, and the two compare', async ({
  page,
}) => {
  await openLesson(page, 'fix-typo?step=13');
  for (const step of [12, 11]) {
    await page.keyboard.press('PageUp');
    await atStep(page, step);
  }
  await press(page, /What if/);
  await press(page, 'Rule');
  await page.getByRole('textbox', { name: 'Rule' }).fill('Edti(src/**)');
  await press(page, 'Try it in a new run');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/Edti.*Edit/);
  await page.getByRole('textbox', { name: 'Rule' }).fill('Edit(src/**)');
  await press(page, 'Try it in a new run');
  await expect(page.getByRole('button', { name: /What if/ })).toContainText('run 2/2');
  await stepOn(page);
  await expect(guide(page)).toContainText('Edit(src/**)');

  await press(page, /What if/);
  await press(page, 'Compare');
  await expect(page.getByRole('dialog')).toContainText(/src\/index\.ts[^]*receive/);
});

test('Esc stops an endless command, and the next one runs in a new worker', async ({ page }) => {
  await openLesson(page, 'fix-typo?step=2');
  await press(page, 'Be the model');
  await replyWith(page, [bash('node -e "for (;;) {}"')]);
  await stepOn(page, 3);
  await pressStep(page);
  await page.keyboard.press('Escape');
  await expect(terminal(page)).toContainText('Interrupted.');
  await page.locator('[data-prompt]').fill('!echo $((6 * 7))');
  await page.keyboard.press('Enter');
  await expect(terminal(page)).toContainText('42');
});

test('a worker that dies gives an error result, and the next call works', async ({ page }) => {
  await page.clock.install();
  await openLesson(page, 'fix-typo?step=2');
  await press(page, 'Be the model');
  const read = { type: 'tool_use', name: 'Read', input: { file_path: 'src/greet.ts' } };
  await replyWith(page, [read, read, read]);
  await stepOn(page, 5);
  await page
    .workers()[0]
    .evaluate(() => self.close())
    .catch(() => {});
  await pressStep(page);
  // Only the call's time limit shows that the worker has gone.
  await expect(async () => {
    await page.clock.fastForward(60_000);
    await expect(page.locator('[data-gate=run]')).toHaveAttribute('data-status', 'refused', { timeout: 300 });
  }).toPass({ intervals: [0] });
  await stepOn(page, 3);
  await expect(stage(page)).toContainText('export function greet');
});

test('ten calls, a long command and a huge result fit the stage, on a laptop and a phone', async ({
  page,
}) => {
  await openLesson(page, 'fix-typo?step=2');
  await press(page, 'Be the model');
  await replyWith(page, [bash(`seq 1 9000; echo ${'long'.repeat(300)}`), ...Array(9).fill(bash('ls'))]);
  async function expectFit() {
    for (const viewport of [
      { width: 390, height: 844 },
      { width: 1280, height: 720 },
    ]) {
      await page.setViewportSize(viewport);
      await painted(page);
      const outside = await stage(page).evaluate((frame) => {
        const { left, right, top, bottom } = frame.getBoundingClientRect();
        const boxes = [...frame.querySelectorAll('.card')].map((card) => card.getBoundingClientRect());
        return boxes.filter(
          (box) => box.left < left || box.right > right || box.top < top || box.bottom > bottom,
        ).length;
      });
      expect(outside).toBe(0);
      await expectNoSidewaysScroll(page);
    }
  }
  // The reply and each gate of its first call, and then the ten results.
  for (let step = 0; step < 4; step++) {
    await expectFit();
    await stepOn(page);
  }
  await page.keyboard.press('Shift+ArrowRight');
  await page.locator('[data-phase=model]').waitFor();
  await page.keyboard.press('PageUp');
  await expect(stage(page)).toContainText('tool_result × 10');
  await expectFit();
});

test('a tool that is switched off leaves the stage and the next request, and stays unticked', async ({
  page,
}) => {
  await openLesson(page, 'fix-typo');
  await page.getByRole('tab', { name: 'Tools' }).click();
  const box = page.getByRole('checkbox', { name: 'Offer Edit to the model' });
  const offered = stage(page).getByRole('listitem').filter({ hasText: 'system + tools' });
  await expect(offered).toContainText('Edit');
  await box.click();
  await atStep(page, 1);
  await expect(box).not.toBeChecked();
  await stepOn(page, 2);
  await expect(offered.first()).toContainText('Write · Bash');
  await page.getByRole('slider').press('Home');
  await atStep(page, 0);
  await page.getByRole('tab', { name: 'Tools' }).click();
  await expect(box).toBeChecked();
});

test('a broken settings file is named, with its line', async ({ page }) => {
  await openLesson(page, 'fix-typo');
  await press(page, /New file/);
  await page.keyboard.insertText('.claude/settings.json');
  await page.keyboard.press('Enter');
  await retype(page, '{\n"permissions": oops }');
  await expect(guide(page)).toContainText('.claude/settings.json is not valid JSON');
  await page.getByRole('tab', { name: 'Rules' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/(line |:)2/);
});
