import type { EventOf } from '../../log/events.ts';
import { linkedIn } from '../keep/address.ts';
import { Keeper } from '../keep/keeper.svelte.ts';
import { readPlace } from '../keep/place.ts';
import { RECORD_VERSION, sandboxShelf } from '../keep/records.ts';
import { chooseDriver, latestRun, runAtPlace } from '../keep/resume.ts';
import { withoutKeys } from '../live/secret.svelte.ts';
import { Controller } from '../player/controller.svelte.ts';
import { Session } from '../player/session.svelte.ts';
import type { Route } from '../route.svelte.ts';
import { sandboxLesson } from './lesson.ts';
import { addSandbox, newSandboxes } from './open.ts';
import { isReadable } from './shelves.ts';
import { bundledLesson, startOf } from './starts.ts';

/** Without a controller, the sandbox is not in this browser or cannot be read. */
export interface OpenSandbox {
  keeper: Keeper;
  controller?: Controller;
}

/** `#/sandbox/<id>` is a sandbox of this browser. `#/sandbox?run=…` is someone's link, and makes a new one. */
export async function openSandbox({ id: given, options }: Route): Promise<OpenSandbox> {
  const id = given || addSandbox(...startOf(await bundledLesson(options.get('from') ?? undefined)));
  const shelf = sandboxShelf(id);
  const { keeper, kept } = await Keeper.open(shelf);
  const made = newSandboxes.get(id);
  if (made) keeper.sandbox = { ...withoutKeys(made.about), version: RECORD_VERSION, shelf };
  const runs = made ? [made.branch] : kept;
  const placed = runAtPlace(keeper, runs);
  const shown = placed ?? latestRun(keeper, runs);
  const about = keeper.sandbox;
  if (!shown || !about || !isReadable(about)) return { keeper };

  const start = shown.run.events[0] as EventOf<'run_started'>;
  const session = new Session(sandboxLesson(about, await bundledLesson(about.lesson), start));
  newSandboxes.delete(id);
  const controller = new Controller(session);
  const { step, packedRun } = linkedIn(options);
  session.branches = [...session.branches, ...runs];
  session.open(shown, Infinity);
  session.branches = runs;
  if (!given && packedRun !== undefined) {
    await (await import('../share/open-link.ts')).openLink(controller, packedRun, step);
    // The new sandbox has an address of its own, and needs no blank run beside the link's.
    session.branches = [{ ...session.branch, packed: undefined }];
  } else {
    if (placed || step !== undefined) session.seekStep(step ?? 0);
    chooseDriver(controller, placed && readPlace(shelf));
  }
  return { keeper, controller };
}
