import type { Session } from '../player/session.svelte.ts';
import { showInAddress } from '../route.svelte.ts';

/** Far beyond any lesson. It keeps a link from running a loop for long. */
const MAX_LINKED_STEP = 2000;

export function linkedIn(options: URLSearchParams): { step?: number; packedRun?: string } {
  const step = Number.parseInt(options.get('step') ?? '');
  return {
    step: Number.isNaN(step) ? undefined : Math.min(step, MAX_LINKED_STEP),
    packedRun: options.get('run') ?? undefined,
  };
}

/** A link's run stays in the address only while it is the run on screen. */
export function showStepInAddress(path: string, { stepIndex, branch }: Session): void {
  showInAddress(path, {
    step: stepIndex > 0 || branch.packed ? String(stepIndex) : undefined,
    run: branch.packed,
  });
}
