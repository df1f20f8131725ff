import type { Chat, Part, ResultPart } from '../../import/chat.ts';
import { readContent } from '../../import/content.ts';
import { asText, count, fields, parseJson, string, type Fields } from '../../json.ts';
import type { ResultFailure } from '../../model.ts';

const SERVER_CALLS = new Set<unknown>(
  `web_search_call file_search_call code_interpreter_call image_generation_call hosted_tool_call mcp_call
  mcp_list_tools mcp_approval_request`.split(/\s+/),
);
const CLIENT_CALL = /^(function|custom_tool|local_shell|shell|apply_patch|computer|tool_search)_call$/;
const CLIENT_RESULT =
  /^(?:(?:function|custom_tool|local_shell|shell|apply_patch|computer)_call_(?:output|result)|tool_search_output)$/;
const AGENTS_SDK_FAILURE = 'An error occurred while running the tool';

export function isResponseItem({ type, role }: Fields): boolean {
  if (role !== undefined || typeof type !== 'string') return false;
  return type === 'reasoning' || SERVER_CALLS.has(type) || CLIENT_CALL.test(type) || CLIENT_RESULT.test(type);
}

/** Codex has no error flag: a failure shows in the lines above a command's output. */
function failureOf(output: string): ResultFailure | undefined {
  const [header = ''] = output.split(/^Output:/m, 1);
  if (/^(?:exec command |patch )?rejected by user/.test(header)) return 'refused';
  if (/^aborted/.test(header)) return 'interrupted';
  const failed =
    /^(?:Process exited with code|Exit code:) -?[1-9]|^Script failed|^apply_patch verification failed/m;
  // A script of `exec` completes whatever its commands did, and may print their results as JSON.
  const hasFailedCommand =
    header.startsWith('Script completed') && /^\{.{0,200}"exit_code":-?[1-9]/m.test(output);
  if (failed.test(header) || hasFailedCommand) return 'failed';
  return /^(?:failed in sandbox|failed to parse function arguments|execution error|unsupported call)/.test(
    header,
  )
    ? 'failed'
    : undefined;
}

/** Earlier versions of Codex wrap a command's output in JSON, beside its exit code. */
function withCodexFailure(result: ResultPart): ResultPart {
  const { output, metadata } = fields(result.text.startsWith('{"') ? parseJson(result.text) : undefined);
  const exitCode = fields(metadata).exit_code;
  if (typeof output !== 'string' || typeof exitCode !== 'number')
    return { ...result, failure: failureOf(result.text) };
  return { ...result, failure: count(exitCode) === 0 ? undefined : 'failed' };
}

function modelPart(item: Fields, id: string | undefined): Part {
  const type = asText(item.type);
  if (type === 'reasoning') {
    const texts = [item.summary, item.content, item.rawContent].map((each) => readContent(each).text);
    return { kind: 'thinking', text: texts.filter(Boolean).join('\n') };
  }
  const input = item.arguments ?? item.input ?? item.action ?? item.operation;
  const tool = CLIENT_CALL.exec(type)?.[1];
  if (tool === undefined || item.execution === 'server') {
    const label = string(item.name) ?? type.replace(/_call$/, '');
    return { kind: 'server_tool', label, text: asText(input ?? item.queries ?? item.code ?? item.tools) };
  }
  return { kind: 'call', id, name: string(item.name) ?? tool, input, isJson: item.arguments !== undefined };
}

/** An item of OpenAI's Responses API that is no message. No id groups a reply's items: it lasts until a result. */
export function addResponseItem(chat: Chat, item: Fields, { isCodex }: { isCodex: boolean }): void {
  const id = string(item.call_id ?? item.callId ?? item.id);
  if (!CLIENT_RESULT.test(asText(item.type)) || item.execution === 'server')
    return chat.addFromModel([modelPart(item, id)]);
  const content = item.tools ? { text: asText(item.tools) } : readContent(item.output);
  const failure = content.text.startsWith(AGENTS_SDK_FAILURE) ? 'failed' : undefined;
  const result: ResultPart = { kind: 'result', id, ...content, failure };
  chat.addResult(isCodex ? withCodexFailure(result) : result);
}
