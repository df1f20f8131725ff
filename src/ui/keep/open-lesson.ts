import type { Controller } from '../player/controller.svelte.ts';
import type { Branch, Session } from '../player/session.svelte.ts';
import { Keeper } from './keeper.svelte.ts';
import { readPlace } from './place.ts';
import { chooseDriver, latestRun, runAtPlace } from './resume.ts';
import { isPlainWalk } from './walk.ts';

const isWalk = ({ lesson, text }: Session, { run, cause }: Branch): boolean =>
  cause === 'original' && isPlainWalk(run, lesson.walk, text);

/** Adds the stored runs to a session, and leaves the screen as it is. */
export async function addKeptRuns(session: Session, shelf: string): Promise<Keeper> {
  const { keeper, kept } = await Keeper.open(shelf, session.lesson);
  const originalsFirst = (a: Branch, b: Branch): number =>
    Number(b.cause === 'original') - Number(a.cause === 'original');
  session.branches = [...kept, ...session.branches].sort(originalsFirst);
  return keeper;
}

/**
 * A reload returns to the run that was on screen. A link shows its own run, or else its step of the lesson's
 * walk. With neither, the lesson opens on the person's latest work, or at its start if they only watched.
 */
export async function openLesson(
  controller: Controller,
  shelf: string,
  { step, packedRun }: { step?: number; packedRun?: string },
): Promise<Keeper> {
  const { session } = controller;
  const blank = session.branch;
  const keeper = await addKeptRuns(session, shelf);
  const runs = session.branches.filter((branch) => branch !== blank && !keeper.isOutOfDate(branch));
  const place = readPlace(shelf);
  const placed = runAtPlace(keeper, runs);
  const latest = step === undefined && !place ? latestRun(keeper, runs) : undefined;

  if (placed) {
    session.open(placed);
    session.seekStep(step ?? 0);
    // The last write may not have ended before the reload.
    if (isWalk(session, placed)) await controller.goToStep(step ?? 0);
    chooseDriver(controller, place);
  } else if (packedRun !== undefined) {
    await (await import('../share/open-link.ts')).openLink(controller, packedRun, step, runs);
  } else if (latest && !isWalk(session, latest)) {
    session.open(latest, Infinity);
    chooseDriver(controller);
  } else {
    session.open(runs.findLast((branch) => isWalk(session, branch)) ?? blank);
    await controller.goToStep(step ?? 0);
  }
  dropSpareWalks(session, keeper);
  return keeper;
}

/** A plain walk holds none of the person's work, so one is enough, and one of an earlier lesson is of no use. */
function dropSpareWalks(session: Session, keeper: Keeper): void {
  for (const walk of session.branches.filter(
    (each) => each.id !== session.branchId && isWalk(session, each),
  )) {
    const { length } = walk.run.events;
    const covers = (other: Branch): boolean =>
      other !== walk &&
      !keeper.isOutOfDate(other) &&
      (length === 1
        ? other.cause === 'original'
        : isWalk(session, other) && other.run.events.length >= length);
    if (keeper.isOutOfDate(walk) || session.branches.some(covers)) session.remove(walk.id);
  }
}
