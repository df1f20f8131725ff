// Driving a lesson in a real page, through its stable hooks.

export const stage = (page) => page.locator('[data-phase][data-step]');
export const atStep = (page, index) => page.locator(`[data-phase][data-step="${index}"]`).waitFor();
export const press = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const region = (page, name) => page.getByRole('region', { name, exact: true });

export async function openLesson(page, link) {
  await page.goto(`./#/lesson/${link}`);
  await atStep(page, /step=(\d+)/.exec(link)?.[1] ?? 0);
}

export async function stepOn(page, count = 1) {
  for (let taken = 0; taken < count; taken++) {
    const index = Number(await stage(page).getAttribute('data-step'));
    await page.keyboard.press('ArrowRight');
    await atStep(page, index + 1);
  }
}

/** Presses → until the run ends, and returns the phase of each step. */
export async function stepToEnd(page, onStep = () => {}) {
  const phases = [];
  do {
    await stepOn(page);
    phases.push(await stage(page).getAttribute('data-phase'));
    await onStep();
  } while ((await stage(page).getAttribute('data-ended')) === null);
  return phases;
}
