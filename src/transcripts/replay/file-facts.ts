import { count, fields, objects, string, type Fields } from '../json.ts';
import type { Step, StepOf } from '../model.ts';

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

/** Only a call that succeeded says anything. What a shell command did to files is never guessed. */
export function factsOf(steps: readonly Step[], step: Step, hasExactChanges: boolean): FileFact[] {
  if (step.changes)
    return step.changes.map(({ path, text }) =>
      text === null ? { path, op: 'delete' } : { path, op: 'write', text },
    );
  if (step.kind !== 'result' || step.failure) return [];
  const call = steps[step.call ?? -1];
  if (call?.kind !== 'call') return [];
  const facts = factsOfCall(call, step);
  return hasExactChanges ? facts.filter(({ op }) => op === 'read') : facts;
}

function factsOfCall({ block }: StepOf<'call'>, { block: result, file }: StepOf<'result'>): FileFact[] {
  const input = fields(block.input);
  if (block.name === 'apply_patch') return patchFacts(string(block.input) ?? string(input.input) ?? '');
  const path = string(input.file_path ?? input.absolute_path ?? input.path);
  if (!path) return [];
  const { original, created, totalLines } = file ?? {};
  const isEditor = block.name.startsWith('str_replace_');
  // This tool's formats have no error flag, so its own word is all there is.
  if (isEditor && /^error/i.test(result.content)) return [];
  switch (isEditor ? input.command : block.name) {
    case 'Read':
    case 'read_file':
    case 'view': {
      const isFromTop =
        (count(input.offset) ?? 0) <= 1 &&
        !(input.limit ?? input.view_range ?? input.end_line ?? input.start_line);
      if (block.name !== 'read_file')
        return [{ path, op: 'read', numbered: result.content, totalLines, isFromTop }];
      const isWhole =
        isFromTop &&
        !/^\s*(?:IMPORTANT: The file content has been truncated|\[File content truncated)/.test(
          result.content,
        );
      const numbered = isWhole
        ? result.content.split('\n').map((line, index) => `${index + 1}\t${line}`)
        : [];
      return [{ path, op: 'read', numbered: numbered.join('\n'), totalLines: numbered.length, isFromTop }];
    }
    case 'Write':
    case 'write_file':
    case 'create': {
      const text = string(input.content ?? input.file_text);
      return text === undefined ? [] : [{ path, op: 'write', text, original, created }];
    }
    case 'Edit':
    case 'replace':
    case 'str_replace':
      return [{ path, op: 'edit', replacements: [replacementOf(input)], original }];
    case 'MultiEdit':
      return [{ path, op: 'edit', replacements: objects(input.edits).map(replacementOf), original }];
    case 'insert':
      return [{ path, op: 'edit', replacements: [{ from: '', to: string(input.new_str) ?? '' }] }];
    default:
      return [];
  }
}

function replacementOf(edit: Fields): Replacement {
  return {
    from: string(edit.old_string ?? edit.old_str) ?? '',
    to: string(edit.new_string ?? edit.new_str) ?? '',
    all:
      edit.replace_all === true ||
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
