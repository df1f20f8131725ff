import type { ToolUseBlock } from '../../log/messages.ts';
import { asText, fields, string } from '../json.ts';
import type { ResultFailure } from '../model.ts';
import { unbundled } from '../replay/bundled-calls.ts';
import { pathOfCall } from '../replay/file-facts.ts';
import { filesOfPatch, patchCallOf } from '../replay/patch-call.ts';
import { fullPath, relativePath } from '../replay/paths.ts';
import { primitiveOf } from '../replay/primitives.ts';
import { wrappedScriptOf } from './shell-text.ts';

export type Ending = 'answered' | 'interrupted' | 'api_error' | 'cut_off' | 'unfinished';
export type CacheMissCause = 'model' | 'pause' | 'preamble' | 'compaction' | 'rewind' | 'unknown';
export type Risk =
  'deletes' | 'discards_work' | 'force_push' | 'runs_download' | 'privileges' | 'secrets' | 'drops_data';

/** A call in a few words: its tool, and its command, path or pattern. */
export interface CallLabel {
  tool: string;
  subject: string;
}

/** Something worth knowing about a run. `seq` is the step that shows it, and `usd` is at list prices. */
export type Finding = { seq: number } & (
  | { kind: 'asked'; text: string; laterPrompts: number }
  | { kind: 'ended'; how: Ending; text: string }
  /** `tokens` is an estimate, and `laps` the requests that carried it. */
  | ({ kind: 'costly_result'; tokens: number; laps: number; usd?: number } & CallLabel)
  /** `tokens` were paid for afresh, which cost `usd` more than reading them from the cache. */
  | { kind: 'cache_miss'; cause: CacheMissCause; tokens: number; minutes?: number; usd?: number }
  | ({ kind: 'repeated_call'; count: number } & CallLabel)
  | { kind: 'failed_call'; tool?: string; cause: ResultFailure | 'api_error'; count: number; text: string }
  | ({ kind: 'risky_call'; risk: Risk; wasStopped: boolean } & CallLabel)
  | { kind: 'changed_file'; path: string; edits: number; isDeleted: boolean }
);

export type FindingOf<Kind extends Finding['kind']> = Extract<Finding, { kind: Kind }>;

/** The lesson that explains each kind. */
export const LESSON_OF_FINDING: Record<Finding['kind'], string> = {
  asked: 'read-readme',
  ended: 'read-readme',
  costly_result: 'tokens',
  cache_miss: 'tokens',
  repeated_call: 'stuck-loop',
  failed_call: 'wrong-path',
  risky_call: 'rules',
  changed_file: 'fix-typo',
};

const EXCERPT_LENGTH = 200;

export function excerptOf(text: string): string {
  const line = text
    .slice(0, EXCERPT_LENGTH * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH)}…` : line;
}

/** The shell command of a call. */
export function commandOf(block: ToolUseBlock): string | undefined {
  if (primitiveOf(block) !== 'execute') return undefined;
  const input = fields(block.input);
  const command = input.command ?? input.cmd ?? input.chars ?? input.keystrokes;
  if (Array.isArray(input.commands)) return input.commands.map(asText).join('\n');
  if (Array.isArray(command))
    return wrappedScriptOf(command.map(asText), block.name) ?? command.map(asText).join(' ');
  return typeof command === 'string' ? wrappedScriptOf(command, block.name) || command : undefined;
}

function subjectOf(block: ToolUseBlock, cwd: string | undefined): string {
  const input = fields(block.input);
  const path = pathOfCall(block);
  const paths = path ? [path] : filesOfPatch(patchCallOf(block)?.patch ?? '');
  const names = paths.map((each) => relativePath(fullPath(each, cwd), cwd) ?? each);
  return (
    commandOf(block) ??
    string(input.pattern ?? input.url ?? input.query ?? input.description) ??
    (names.join(', ') || asText(block.input))
  );
}

export function labelOf(block: ToolUseBlock, cwd: string | undefined): CallLabel {
  const subjects = unbundled(block)
    .map((each) => subjectOf(each, cwd))
    .filter(Boolean);
  return { tool: block.name, subject: excerptOf(subjects.join('; ') || asText(block.input)) };
}
