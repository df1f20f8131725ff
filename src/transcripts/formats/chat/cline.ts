import type { Chat, Part, ResultPart } from '../../import/chat.ts';
import { anyUsage } from '../../import/any-usage.ts';
import { anthropicUsage } from '../../import/content.ts';
import type { Importer } from '../../import/importer.ts';
import { asText, fields, isFields, parseJson, string, type Fields } from '../../json.ts';
import type { RecordedUsage, ResultFailure } from '../../model.ts';
import { ChatParser } from './chat-parser.ts';
import { splitXmlCalls } from './cline-xml.ts';
import { messagesIn } from './documents.ts';
import { addMessage } from './messages.ts';
import { partsOf } from './parts.ts';

const ENVIRONMENT = '<environment_details>';
const RESULT_HEADER = /^\[(\w+)(?: [^]*?)?\] Result:\s*/;
const HARNESS_TEXT =
  /^\s*(?:\[[A-Z][A-Z ]+\]|# (?:task_progress|TODO)|<(?:environment_details|explicit_instructions|file_content|folder_content|hook_context)|Tool \[|Skipping tool)/;
/** Roo words a failed edit in several ways. Newer Cline answers each part of a call with an object, one to a line here. */
const FAILED =
  /^(?:The tool execution failed|Unable to apply diff to file|File does not exist at path|<error_details>)/;
const FAILED_PART = /^\{"query":.*"success":false[,}]/m;
/** The person's answer to one of these is the next message of the conversation. */
const TURN_ENDING_TOOLS = ['attempt_completion', 'plan_mode_respond'];

function failureOf(body: string): ResultFailure | undefined {
  const { status } = fields(body.startsWith('{"status"') ? parseJson(body) : undefined);
  if (status === 'denied' || body.startsWith('The user denied this operation')) return 'refused';
  const [header = ''] = body.split(/^Output:/m, 1);
  const hasExitCode = /^Command /.test(header) && /exit code:? -?[1-9]/i.test(header);
  return status === 'error' || FAILED.test(body) || FAILED_PART.test(body) || hasExitCode
    ? 'failed'
    : undefined;
}

/** What the person typed, and the harness's words around it. */
function splitTyped(text: string): { typed: string; around: string } | undefined {
  const opening = /<(task|user_message|user_input|feedback)(?: mode="\w+")?>/.exec(text);
  const closing = `</${opening?.[1]}>`;
  const end = text.lastIndexOf(closing);
  if (!opening || end < opening.index) return undefined;
  return {
    typed: text.slice(opening.index + opening[0].length, end).trim(),
    around: (text.slice(0, opening.index) + text.slice(end + closing.length)).trim(),
  };
}

function finishResult(chat: Chat, result: ResultPart): Part[] {
  const header = RESULT_HEADER.exec(result.text);
  const body = result.text.slice(header?.[0].length ?? 0);
  const name = header?.[1] ?? chat.agentSteps.openCall(result.id ?? '')?.block.name;
  const answer = TURN_ENDING_TOOLS.includes(name ?? '') ? splitTyped(body) : undefined;
  const failure = failureOf(body) ?? result.failure;
  const finished: Part = { ...result, text: answer?.around ?? body, failure };
  return answer ? [finished, { kind: 'text', text: answer.typed }] : [finished];
}

function userParts(chat: Chat, content: unknown): Part[] {
  const parts: Part[] = [];
  const blocks = partsOf(content).flatMap((part): Part[] => {
    const start = part.kind === 'text' ? part.text.lastIndexOf(`\n${ENVIRONMENT}`) : -1;
    if (part.kind !== 'text' || start < 0 || !part.text.trimEnd().endsWith('</environment_details>'))
      return [part];
    return [part.text.slice(0, start), part.text.slice(start + 1)].map((text) => ({ kind: 'text', text }));
  });
  let result: ResultPart | undefined;
  let awaitsBody = false;
  for (const part of blocks) {
    const header = part.kind === 'text' ? RESULT_HEADER.exec(part.text) : null;
    if (part.kind === 'result' || (part.kind === 'text' && header)) {
      parts.push((result = { ...part, kind: 'result' }));
      awaitsBody = header?.[0] === part.text;
    } else if (part.kind !== 'text') parts.push(part);
    else if (result && part.images) result.images = [...(result.images ?? []), ...part.images];
    else if (result && awaitsBody && !part.text.startsWith(ENVIRONMENT)) {
      result.text += `\n${part.text}`;
      awaitsBody = false;
    } else parts.push(...textParts(part, result !== undefined));
  }
  return parts.flatMap((part) => (part.kind === 'result' ? finishResult(chat, part) : part));
}

function textParts(part: Extract<Part, { kind: 'text' }>, followsResult: boolean): Part[] {
  const harnessText = (text: string): Part[] =>
    text.trim() ? [{ kind: 'context', label: /^<(\w+)/.exec(text)?.[1] ?? 'harness', text }] : [];
  const split = /^\s*(?:<(?:environment_details|file_content|explicit_)|# )/.test(part.text)
    ? undefined
    : splitTyped(part.text);
  if (split) return [{ kind: 'text', text: split.typed }, ...harnessText(split.around)];
  return followsResult || HARNESS_TEXT.test(part.text) ? harnessText(part.text) : [part];
}

/** The editor extension nests its figures under `tokens`. Newer versions spell them as others do. */
function usageOf({ recorder }: Chat, metrics: Fields): RecordedUsage | undefined {
  const { tokens, cost } = metrics;
  if (!isFields(tokens)) return anyUsage(recorder, metrics);
  recorder.addStated('costUsd', typeof cost === 'number' ? cost : undefined);
  return anthropicUsage({
    input_tokens: tokens.prompt,
    output_tokens: tokens.completion,
    cache_read_input_tokens: tokens.cached,
  });
}

function add(chat: Chat, message: Fields): void {
  if (message.role === 'user') return chat.addFromUser(userParts(chat, message.content));
  if (message.role !== 'assistant') return addMessage(chat, message);
  const { modelId, id } = fields(message.modelInfo);
  chat.startReply({ model: string(modelId ?? id), usage: usageOf(chat, fields(message.metrics)) });
  const parts = partsOf(message.content);
  const hasNativeCalls = parts.some(({ kind }) => kind === 'call');
  chat.addFromModel(
    parts.flatMap((part) => (part.kind === 'text' && !hasNativeCalls ? splitXmlCalls(part.text) : part)),
  );
}

function isClineText(part: Part): boolean {
  return (
    part.kind === 'text' &&
    (part.text.trimEnd().endsWith('</environment_details>') ||
      part.text.startsWith('<user_input mode=') ||
      RESULT_HEADER.test(part.text))
  );
}

/** Cline, and Roo Code and Kilo Code, which grew out of it. */
export const cline: Importer = {
  name: 'cline',
  flagsErrors: true,
  detect: (record) =>
    messagesIn(record).some(
      ({ role, content }) => asText(role) === 'user' && partsOf(content).some(isClineText),
    ),
  parse: (recorder) => new ChatParser(recorder, add),
};
