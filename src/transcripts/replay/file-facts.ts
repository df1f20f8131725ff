import type { ToolUseBlock } from '../../log/messages.ts';
import { asText, count, fields, objects, string, type Fields } from '../json.ts';
import type { Step, StepOf, Transcript } from '../model.ts';
import { unbundled } from './bundled-calls.ts';
import { patchCallOf } from './patch-call.ts';
import { primitiveOf } from './primitives.ts';

export interface Replacement {
  from: string;
  to: string;
  all?: boolean;
}

/** What one step shows about one file. */
export type FileFact = { path: string } & (
  | { op: 'read'; numbered: string; totalLines?: number; isFromTop: boolean }
  | { op: 'write'; text: string; original?: string; created?: true }
  | { op: 'edit'; replacements: Replacement[]; original?: string }
  | { op: 'delete' }
);

/** Their reading tool returns a file as it is. Elsewhere a tool of the same name may wrap or number it. */
const PLAIN_READERS = ['gemini-cli', 'qwen-code', 'pi'];
const CUT_SHORT =
  /^\s*(?:IMPORTANT: The file content has been truncated|\[File content truncated|Showing lines \d|Read image file)|\[(?:Showing lines \d|\d+ more lines in file)[^\n]*\]$/;
/** The file changed, in a way that the log does not spell out. */
const UNKNOWN_CHANGE: Replacement[] = [{ from: '', to: '' }];

/** The file that a call names. */
export function pathOfCall(block: ToolUseBlock): string | undefined {
  const input = fields(block.input);
  return string(
    input.file_path ?? input.filePath ?? input.absolute_path ?? input.notebook_path ?? input.path,
  );
}

/** Only a call that succeeded says anything. What a shell command did to files is never guessed. */
export function factsOf({ steps, format }: Transcript, step: Step, hasExactChanges: boolean): FileFact[] {
  if (step.changes)
    return step.changes.map(({ path, text }) =>
      text === null ? { path, op: 'delete' } : { path, op: 'write', text },
    );
  if (step.kind !== 'result') return [];
  // A Codex script that ran to its end applied its patches, also if a command in it failed.
  if (step.failure && !step.block.content.startsWith('Script completed')) return [];
  const call = steps[step.call ?? -1];
  if (call?.kind !== 'call') return [];
  const facts = unbundled(call.block).flatMap((block) =>
    // One result for several reads does not say which text is whose.
    factsOfCall(block, step, format).filter(({ op }) => op !== 'read' || block === call.block),
  );
  return hasExactChanges ? facts.filter(({ op }) => op === 'read') : facts;
}

function factsOfCall(
  block: ToolUseBlock,
  { block: result, file }: StepOf<'result'>,
  format: string,
): FileFact[] {
  const input = fields(block.input);
  const patchCall = patchCallOf(block);
  // A longer script's success does not show that its patch applied.
  if (patchCall) return patchCall.runsMore ? [] : patchFacts(patchCall.patch);
  if (block.name === 'file_change')
    return objects(input.changes).map(({ path, kind }) =>
      kind === 'delete'
        ? { path: asText(path), op: 'delete' }
        : { path: asText(path), op: 'edit', replacements: UNKNOWN_CHANGE },
    );
  const path = pathOfCall(block);
  if (!path) return [];
  const { original, created, totalLines } = file ?? {};
  const isEditor = block.name.startsWith('str_replace_');
  // This tool's formats have no error flag, so its own word is all there is.
  if (isEditor && /^error/i.test(result.content)) return [];
  switch (isEditor ? input.command : block.name) {
    case 'Read':
    case 'read':
    case 'read_file':
    case 'view': {
      const isFromTop =
        (count(input.offset) ?? 0) <= 1 &&
        !(input.limit ?? input.view_range ?? input.end_line ?? input.start_line);
      if (!PLAIN_READERS.includes(format))
        return [{ path, op: 'read', numbered: result.content, totalLines, isFromTop }];
      const isWhole = isFromTop && !CUT_SHORT.test(result.content);
      const numbered = isWhole
        ? result.content.split('\n').map((line, index) => `${index + 1}\t${line}`)
        : [];
      return [{ path, op: 'read', numbered: numbered.join('\n'), totalLines: numbered.length, isFromTop }];
    }
    case 'Write':
    case 'write':
    case 'write_file':
    case 'write_to_file':
    case 'create': {
      const text = string(input.content ?? input.contents ?? input.file_text);
      if (text === undefined) return [{ path, op: 'edit', replacements: UNKNOWN_CHANGE }];
      return [{ path, op: 'write', text, original, created }];
    }
    case 'Edit':
    case 'edit':
    case 'replace':
    case 'str_replace':
    case 'StrReplace':
    case 'MultiEdit':
      return [
        { path, op: 'edit', replacements: objects(input.edits ?? [input]).map(replacementOf), original },
      ];
    case 'Delete':
    case 'delete_file':
      return [{ path, op: 'delete' }];
    case 'insert':
      return [{ path, op: 'edit', replacements: [{ from: '', to: string(input.new_str) ?? '' }] }];
    default:
      return primitiveOf(block) === 'modify' ? [{ path, op: 'edit', replacements: UNKNOWN_CHANGE }] : [];
  }
}

function replacementOf(edit: Fields): Replacement {
  return {
    from: string(edit.old_string ?? edit.old_str ?? edit.oldString ?? edit.oldText) ?? '',
    to: string(edit.new_string ?? edit.new_str ?? edit.newString ?? edit.newText) ?? '',
    all:
      edit.replace_all === true ||
      edit.replaceAll === true ||
      edit.allow_multiple === true ||
      (count(edit.expected_replacements) ?? 1) > 1,
  };
}

/** Codex's patch format: a section for each file, with hunks that have context but no line numbers. */
function patchFacts(patch: string): FileFact[] {
  const side = (hunk: string, marks: string): string =>
    hunk
      .split('\n')
      .filter((line) => line && marks.includes(line.charAt(0)))
      .map((line) => line.slice(1))
      .join('\n');
  return patch
    .split(/^\*\*\* (?=(?:Add|Update|Delete) File: )/m)
    .slice(1)
    .flatMap((section): FileFact[] => {
      const [header = '', action, path = ''] = /^(\w+) File: (.*)/.exec(section) ?? [];
      const body = section.slice(header.length);
      if (action === 'Delete') return [{ path, op: 'delete' }];
      if (action === 'Add') return [{ path, op: 'write', text: `${side(body, '+')}\n`, created: true }];
      const hunks = body.split(/^@@.*/m).map((hunk) => ({ from: side(hunk, ' -'), to: side(hunk, ' +') }));
      const replacements = hunks.filter(({ from, to }) => from !== to);
      const target = /^\*\*\* Move to: (.*)/m.exec(body)?.[1];
      const edit = { path: target ?? path, op: 'edit', replacements } as const;
      return target ? [{ path, op: 'delete' }, edit] : [edit];
    });
}
