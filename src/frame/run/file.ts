import { callsIn } from '../../lessons/matcher.ts';
import { absolutePath, canHoldFile, shortPath, textAt } from '../../log/files.ts';
import { fieldsOf } from '../../log/messages.ts';
import { applyEdit, type EditInput } from '../../tools/edit.ts';
import type { FileView } from '../details.ts';
import type { RunMoment } from './moment.ts';

interface Change {
  kind: 'proposed' | 'made' | 'sinceStart';
  before: string;
  after: string;
}

export function fileOfRun(path: string, moment: RunMoment): FileView {
  const { event, state } = moment;
  const t = moment.words.app.file;
  if (moment.driver === 'human' && !state.seenFiles.has(path)) return { path, name: '', remark: t.hidden };

  const name = shortPath(path);
  const entry = state.files.get(path);
  if (!entry && !canHoldFile(state.files, path)) return { path, name, remark: t.noRoom };
  if (entry && entry.kind !== 'text')
    return { path, name, remark: entry.kind === 'link' ? `→ ${entry.target}` : t.notText };

  const details = event.type === 'tool_ran' ? event.outcome.details : undefined;
  const readLines = details?.path === path ? details.lines : undefined;
  const change = changeOf(path, moment);
  return {
    path,
    name,
    content: { caption: !entry ? t.missing : readLines ? t.wasRead : '', text: entry?.text ?? '', readLines },
    diff: change && { caption: t.changes[change.kind], text: change.after, before: change.before },
    isProposed: change?.kind === 'proposed',
    opensOnDiff: change && change.kind !== 'sinceStart',
  };
}

/** The change to a file that this step is about, or else all that has happened to it. */
function changeOf(path: string, { event, state, run }: RunMoment): Change | undefined {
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
