import lessons from 'virtual:lessons';
import type { Lesson } from '../../lessons/lesson.ts';
import type { RunEvent } from '../../log/events.ts';
import { firstLiveEvent, inputsOf } from '../../loop/redrive.ts';
import { isPlainWalk } from '../keep/walk.ts';
import { withoutKeys } from '../live/secret.svelte.ts';
import type { Session } from '../player/session.svelte.ts';
import { preferences } from '../preferences.svelte.ts';
import { sandboxLesson, sandboxOf } from '../sandbox/lesson.ts';
import { runFrom } from './open-link.ts';
import { packRun, type SharedRun } from './packed-run.ts';

export type Link = { url: string; hasChanges: boolean };
export type NoLink = { problem: 'ownFiles' | 'live' | 'tooLong' | 'unrepeatable' };

/** A link to the step on screen. It is tried here first, so one that would show something else is never given. */
export async function makeLink(session: Session): Promise<Link | NoLink> {
  const { lesson, branch, cursor, stepIndex } = session;
  const liveAt = firstLiveEvent(branch.run.events);
  if (liveAt >= 0 && liveAt <= cursor) return { problem: 'live' };
  const run = liveAt < 0 ? branch.run : branch.run.fork(liveAt - 1);

  const sandbox = sandboxOf(lesson);
  const lessonId = sandbox ? sandbox.lesson : lesson.id;
  const bundled = (await lessons.find(({ id }) => id === lessonId)?.load())?.default;
  if (!sandbox && !bundled) return { problem: 'ownFiles' };
  const options = new URLSearchParams({ lang: preferences.language, step: String(stepIndex) });
  const url = (): string =>
    `${location.href.split('#')[0]}#/${sandbox ? 'sandbox' : `lesson/${lesson.id}`}?${options}`;
  if (!sandbox && isPlainWalk(run, lesson.walk, session.text)) return { url: url(), hasChanges: false };

  const theirs = sandbox ? sandboxLesson(sandbox, bundled) : lesson;
  const { cause, from } = branch;
  const { length } = run.events;
  const shared = { cause, from: Math.min(from, length), length, inputs: withoutKeys(inputsOf(run.events)) };
  if (!(await repeats({ ...shared, length: 1 }, theirs, run.events)))
    return { problem: sandbox ? 'ownFiles' : 'unrepeatable' };
  const packed = packRun(shared);
  if (!packed) return { problem: 'tooLong' };
  if (!(await repeats(shared, theirs, run.events))) return { problem: 'unrepeatable' };
  if (sandbox && bundled) options.set('from', bundled.id);
  options.set('run', packed);
  return { url: url(), hasChanges: true };
}

/** The same steps, with the same files. The script's words may differ, since they follow the language. */
async function repeats(shared: SharedRun, lesson: Lesson, events: readonly RunEvent[]): Promise<boolean> {
  const gist = (event?: RunEvent): string =>
    JSON.stringify(
      event?.type === 'run_started' ? [event.files, event.setup] : [event?.type, event?.position],
    );
  const again = await runFrom(shared, lesson).catch(() => undefined);
  return !!again && again.events.every((event) => gist(event) === gist(events[event.seq]));
}
