import { absolutePath, HOME, isInside, PROJECT } from '../../log/files.ts';
import type { ToolUseBlock } from '../../log/messages.ts';
import type { Places } from '../../policy/decision.ts';
import { recordedPath } from '../../policy/recorded-path.ts';
import { mayLackCalls } from '../../transcripts/completeness.ts';
import { wrappedScriptOf } from '../../transcripts/findings/shell-text.ts';
import { fields, list, objects, string, type Fields } from '../../transcripts/json.ts';
import type { Transcript } from '../../transcripts/model.ts';
import { unbundled } from '../../transcripts/replay/bundled-calls.ts';
import { filesOfPatch, patchCallOf } from '../../transcripts/replay/patch-call.ts';

/** A call under the name and fields that Claude Code's rules and hooks know. */
export interface ToolCall {
  tool: string;
  input: Fields;
  /** Where a command says that it runs. */
  folder?: string;
}

export interface RecordedCall {
  step: number;
  /** As the transcript names it. */
  name: string;
  /** A patch is one Edit for each of its files, and a script or a list one part for each thing that it does. */
  parts: ToolCall[];
  /** The shell that carries a `cd` from call to call, where the harness has one. */
  shell?: number;
  hasSucceeded: boolean;
}

export interface RecordedCalls {
  places: Places;
  /** The transcript does not say where it ran. */
  isProjectGuessed: boolean;
  /** The run may have made calls that could not be read. */
  isIncomplete: boolean;
  calls: RecordedCall[];
}

/** Other agents' tools, by the Claude Code tool that does the same. */
const COUNTERPARTS = new Map(
  Object.entries({
    Bash: 'bash shell Shell shell_command local_shell exec_command run_shell_command execute_bash execute_command bash_command run_terminal_cmd terminal',
    Read: 'Read read read_file view view_image ReadFile readFile open',
    Write: 'Write write write_file write_to_file writeFile create',
    Edit: 'edit replace replace_in_file apply_diff edit_file search_replace str_replace StrReplace insert Update patch editor Delete delete_file',
    Grep: 'grep grep_search grep_files search_files search_file_content',
    Glob: 'Glob glob list ls list_dir list_directory list_files',
    WebFetch: 'webfetch web_fetch',
    WebSearch: 'websearch web_search google_web_search',
    Agent: 'Task task',
    TodoWrite: 'todowrite write_todos update_plan',
  }).flatMap(([tool, names]) => names.split(' ').map((name) => [name, tool])),
);
const HOME_FOLDER = /^(\/(home|([a-z]\/)?Users)\/[^/]+|\/root)(?=\/|$)/;

/** Every call that the model made, on rewound branches and in sub-agents too. `project` overrides the transcript. */
export function recordedCalls(transcript: Transcript, project?: string): RecordedCalls {
  const { steps, agents, format, cwd } = transcript;
  const calls: RecordedCall[] = [];
  let session = 0;
  for (const step of steps) {
    const isMain = step.agentId === agents[0]?.id;
    if (step.kind === 'session' && isMain) session = step.seq;
    if (step.kind !== 'call') continue;
    const result = steps[step.result ?? -1];
    const parts = unbundled(step.block).flatMap(partsOf);
    // The rest of a command that `/export` cut short could be anything.
    if (format === 'claude-export' && string(parts[0]?.input.command)?.endsWith('…'))
      parts.push({ tool: 'Bash', input: {} });
    calls.push({
      step: step.seq,
      name: step.block.name,
      parts,
      shell: isMain && format.startsWith('claude') ? session : undefined,
      hasSucceeded: result?.kind === 'result' && !result.failure,
    });
  }
  const paths = calls
    .flatMap(({ parts }) => parts.map(({ input }) => recordedPath(string(input.file_path) ?? '', '~')))
    .filter((path) => path.startsWith('/'));
  const stated = project ?? cwd;
  const folder = stated ? absolutePath(recordedPath(stated, '~')) : commonFolder(paths);
  const home = [folder, ...paths].map((path) => HOME_FOLDER.exec(path)?.[0]).find(Boolean) ?? HOME;
  return {
    places: { project: folder, home },
    isProjectGuessed: !stated,
    isIncomplete: mayLackCalls(transcript),
    calls,
  };
}

function commonFolder(paths: string[]): string {
  let folder = paths[0] ? absolutePath('..', paths[0]) : '/';
  for (const path of paths) while (!isInside(folder, path)) folder = absolutePath('..', folder);
  return folder === '/' ? PROJECT : folder;
}

function partsOf(block: ToolUseBlock): ToolCall[] {
  const { patch = '', runsMore = false } = patchCallOf(block) ?? {};
  const edits = filesOfPatch(patch).map((file_path) => ({ tool: 'Edit', input: { file_path } }));
  return edits.length > 0 && !runsMore ? edits : [...counterpartsOf(block), ...edits];
}

function counterpartsOf({ name, input: given }: ToolUseBlock): ToolCall[] {
  const input = fields(given);
  if (name === 'file_change' && objects(input.changes).length > 0)
    return objects(input.changes).map(({ path }) => ({ tool: 'Edit', input: { file_path: path } }));
  // With nothing to type, it only asks a running command for more output.
  if (name === 'write_stdin' && given !== undefined && !input.chars) return [{ tool: 'BashOutput', input }];
  const tool = COUNTERPARTS.get(name.startsWith('str_replace_') ? String(input.command) : name);
  if (!tool) return [{ tool: name, input }];
  if (tool === 'Bash')
    return [
      {
        tool,
        input: { command: commandLine(input.command ?? input.cmd ?? input.keystrokes, name) },
        folder: string(input.workdir ?? input.dir_path),
      },
    ];
  const path = input.file_path ?? input.filePath ?? input.absolute_path ?? input.target_file ?? input.path;
  const place =
    tool === 'Grep' || tool === 'Glob'
      ? { path: path ?? input.dir_path ?? input.target_directory }
      : { file_path: path };
  return [{ tool, input: { ...input, ...place } }];
}

/** Some agents give a command as a list of words, most often `bash -lc SCRIPT`. */
function commandLine(command: unknown, tool: string): string | undefined {
  if (typeof command === 'string') return wrappedScriptOf(command, tool) || command;
  if (!Array.isArray(command)) return undefined;
  const words = list(command).map(String);
  const script = wrappedScriptOf(words, tool);
  if (script !== undefined) return script;
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
