import type { Run } from '../../loop/run.ts';
import type { SandboxAbout } from '../keep/records.ts';
import { newBranch, type Branch } from '../player/session.svelte.ts';

/** Sandboxes made in this tab, on their way to the page that shows and stores them. */
export const newSandboxes = new Map<string, { about: SandboxAbout; branch: Branch }>();

/** Makes a sandbox of a run, and returns its id. */
export function addSandbox(run: Run, about: SandboxAbout): string {
  const branch = newBranch(run, 'original');
  newSandboxes.set(branch.id, { about, branch });
  return branch.id;
}

/** Shows a run's last step in a sandbox of its own. `missing` is listed there: what the run lacks of its source. */
export async function openInSandbox(run: Run, about: SandboxAbout): Promise<void> {
  location.hash = `#/sandbox/${addSandbox(run, about)}`;
}
