import type { ToolUseBlock } from '../../log/messages.ts';
import { fields } from '../json.ts';
import { patchCallOf } from './patch-call.ts';

/** The course's five primitives. Planning, delegation and tools that we don't know are `other`. */
export const PRIMITIVES = ['perceive', 'search', 'modify', 'execute', 'fetch', 'other'] as const;
export type Primitive = (typeof PRIMITIVES)[number];

const TOOLS: Record<Exclude<Primitive, 'other'>, string> = {
  perceive: `Read NotebookRead LS List read ls list read_file read_files read_many_files list_directory list_dir list_files
    view_image open goto`,
  search: `Grep Glob LSP Search SemanticSearch glob grep find grep_search grep_files search_file_content find_file
    search_dir search_file search_files codebase_search search_codebase`,
  modify: `Edit MultiEdit Write NotebookEdit Update StrReplace apply_patch write write_file replace edit create insert
    write_to_file replace_in_file apply_diff insert_content search_and_replace file_change patch editor Delete delete_file`,
  execute: `Bash BashOutput KillBash KillShell PowerShell Shell bash shell shell_command local_shell exec exec_command
    write_stdin run_shell_command execute_bash bash_command execute_ipython_cell execute_command run_commands terminal`,
  fetch: 'WebFetch WebSearch Fetch webfetch web_fetch web_search google_web_search fetch_web_content',
};

const PRIMITIVE_OF_TOOL = new Map(
  Object.entries(TOOLS).flatMap(([primitive, names]) =>
    names.split(/\s+/).map((name) => [name, primitive as Primitive]),
  ),
);

/** By the tool's name: a shell command counts as `execute` whatever it does, unless it is only a patch. */
export function primitiveOf(block: ToolUseBlock): Primitive {
  const { name, input } = block;
  if (name.startsWith('str_replace_')) return fields(input).command === 'view' ? 'perceive' : 'modify';
  if (patchCallOf(block)?.runsMore === false) return 'modify';
  return PRIMITIVE_OF_TOOL.get(name) ?? 'other';
}
