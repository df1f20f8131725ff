import { writeRunFile } from '../../log/run-file.ts';
import type { Run } from '../../loop/run.ts';
import { download } from '../download.ts';
import { withoutKeys } from '../live/secret.svelte.ts';
import type { Session } from '../player/session.svelte.ts';
import { preferences } from '../preferences.svelte.ts';
import { sandboxOf } from '../sandbox/lesson.ts';

export function fileNameOf({ lesson, text }: Session): string {
  const name = sandboxOf(lesson) ? text.title : lesson.id;
  return (
    name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? lesson.id
  );
}

export function runFileOf({ lesson, text }: Session, run: Run): string {
  const sandbox = sandboxOf(lesson);
  const meta = {
    title: text.title,
    lesson: sandbox ? sandbox.lesson : lesson.id,
    language: preferences.language,
  };
  return writeRunFile(withoutKeys(meta), withoutKeys(run.events));
}

export function downloadRun(session: Session): void {
  download(`${fileNameOf(session)}.run.json`, runFileOf(session, session.run));
}
