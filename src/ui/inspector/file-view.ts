import { callsIn } from '../../lessons/matcher.ts';
import { absolutePath, textAt } from '../../log/files.ts';
import { fieldsOf } from '../../log/messages.ts';
import { applyEdit, type EditInput } from '../../tools/edit.ts';
import type { Session } from '../player/session.svelte.ts';

export interface Change {
  kind: 'proposed' | 'made' | 'sinceStart';
  before: string;
  after: string;
}

/** The change to a file that this step is about, or else all that has happened to it. */
export function changeOf(path: string, { event, state, run }: Session): Change | undefined {
  const now = textAt(state.files, path) ?? '';
  const [call] = event.phase === 'harness' ? callsIn(event, state) : [];
  const { file_path, content } = fieldsOf(call?.input);
  if (call?.valid && !call.outcome && absolutePath(String(file_path), state.cwd) === path) {
    const after =
      call.use.name === 'Edit'
        ? applyEdit(now, call.input as EditInput)
        : call.use.name === 'Write' && content;
    if (typeof after === 'string') return { kind: 'proposed', before: now, after };
  }
  const isTyped = event.type === 'files_edited' && !event.command;
  const isMade = !isTyped && 'changes' in event && event.changes?.[path] !== undefined;
  const before = textAt(isMade ? run.stateAt(event.seq - 1).files : state.startFiles, path) ?? '';
  return before === now ? undefined : { kind: isMade ? 'made' : 'sinceStart', before, after: now };
}
