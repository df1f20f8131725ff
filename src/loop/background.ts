import type { BodyOf } from '../log/events.ts';
import { isInside, type Files } from '../log/files.ts';
import type { BackgroundTask, TaskFrame } from '../log/outcome.ts';
import type { RunState } from '../log/state.ts';

const SECONDS_PER_LAP = 5;

/** Moves the background tasks on by one lap, by playing frames that were recorded when they started. */
export function advanceTasks(state: RunState): BodyOf<'tasks_advanced'> | undefined {
  const running = state.tasks.filter(({ status }) => status === 'running');
  if (running.length === 0 || state.tasksAdvancedAt === state.totals.requests) return undefined;
  const laps = running.map(advance);
  const notice = laps.flatMap((lap) => lap.notice ?? []).join('\n');
  const changes = laps.flatMap(({ due }) => due.flatMap((frame) => Object.entries(frame.changes)));
  const removed = new Set(changes.filter(([, entry]) => !entry).map(([path]) => path));
  return {
    type: 'tasks_advanced',
    tasks: laps.map(({ task }) => task),
    changes: Object.fromEntries(changes.filter(([path]) => hasRoomFor(path, state.files, removed))),
    ...(notice && { notice }),
  };
}

/** Since the recording, someone may have put a folder where the task has a file, or the other way round. */
function hasRoomFor(path: string, files: Files, removed: ReadonlySet<string>): boolean {
  return [...files].every(
    ([other, { kind }]) =>
      other === path ||
      removed.has(other) ||
      !(isInside(path, other) || (kind !== 'folder' && isInside(other, path))),
  );
}

function advance(task: BackgroundTask): { task: BackgroundTask; due: TaskFrame[]; notice?: string } {
  const elapsedSeconds = task.elapsedSeconds + SECONDS_PER_LAP;
  const due = task.frames.filter(({ atSecond }) => atSecond <= elapsedSeconds);
  const frames = task.frames.slice(due.length);
  const exitCode = due.at(-1)?.exitCode;
  if (exitCode === undefined) return { task: { ...task, elapsedSeconds, frames }, due };
  return {
    task: { ...task, status: 'ended', elapsedSeconds, frames },
    due,
    notice: `Background task ${task.id} has ended with exit code ${exitCode}. Its output is in ${task.outputFile}.`,
  };
}
