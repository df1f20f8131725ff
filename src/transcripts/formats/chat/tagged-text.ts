import type { Part } from '../../import/chat.ts';
import { asText, fields, isDeeperThan, isFields, parseJson, string } from '../../json.ts';
import { MAX_DEPTH } from '../../problems.ts';

/** A tag opens a call only before its body, and not where prose mentions it. */
const OPENING = /<think>|<tool_call>(?=\s*(?:\{|<function=|[\w.-]+\s*<arg_key>))/g;

export const hasTaggedCall = (text: string): boolean => /<tool_call>\s*[{<\w]/.test(text);

function parseShallow(json: string): unknown {
  const value = parseJson(json);
  return isDeeperThan(value, MAX_DEPTH) ? undefined : value;
}

/** Where a tag closes. One that an argument or a result quotes is followed by more of that JSON string. */
function closingOf(text: string, tag: string, from: number): number {
  const closing = `</${tag}>`;
  const first = text.indexOf(closing, from);
  if (first < 0) return text.length;
  if (!/^\s*\{/.test(text.slice(from, from + 20))) return first;
  let isInString = false;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (isInString && character === '\n') break;
    if (isInString && character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && text.startsWith(closing, at)) return at;
  }
  return first;
}

/** Qwen3-Coder and GLM write each argument in a tag of its own. */
function taggedArguments(body: string): Record<string, string> {
  const pieces = body.split(/<parameter=|<arg_key>/).slice(1);
  return Object.fromEntries(
    pieces.map((piece) => {
      const [opening = '', name = ''] = /^([^<>]*)(?:>|<\/arg_key>\s*<arg_value>)\n?/.exec(piece) ?? [];
      return [name, piece.slice(opening.length).split(/\n?<\/(?:parameter|arg_value)>/, 1)[0] ?? ''];
    }),
  );
}

function callOf(body: string): Part {
  if (!body.startsWith('{'))
    return { kind: 'call', name: /^(?:<function=)?([\w.-]+)/.exec(body)?.[1], input: taggedArguments(body) };
  const call = parseShallow(body);
  if (!isFields(call))
    return { kind: 'call', name: /["']name["']: ?["']([^"']+)/.exec(body)?.[1], input: body, isJson: true };
  return { kind: 'call', name: string(call.name), input: call.arguments ?? call.parameters, isJson: true };
}

/** The thinking, words and calls of a model's text. */
export function splitModelText(text: string): Part[] {
  const parts: Part[] = [];
  const lastThinkingEnd = text.lastIndexOf('</think>');
  let from = 0;
  for (const { 0: opening, index } of text.matchAll(OPENING)) {
    const isThinking = opening === '<think>';
    if (index < from || (isThinking && (index > lastThinkingEnd || text.slice(from, index).trim()))) continue;
    const tag = opening.slice(1, -1);
    const end = closingOf(text, tag, index + opening.length);
    const body = text.slice(index + opening.length, end).trim();
    parts.push({ kind: 'text', text: text.slice(from, index).trim() });
    if (!isThinking) parts.push(callOf(body));
    else if (body) parts.push({ kind: 'thinking', text: body });
    from = end + `</${tag}>`.length;
  }
  return [...parts, { kind: 'text', text: from > 0 ? text.slice(from).trim() : text }];
}

/** The results in a text that opens with one, and any words after them. */
export function splitResponses(text: string): Part[] | undefined {
  const opening = /\s*<tool_response>/y;
  const parts: Part[] = [];
  let from = 0;
  while (opening.test(text)) {
    const end = closingOf(text, 'tool_response', opening.lastIndex);
    const body = text.slice(opening.lastIndex, end).trim();
    const { content, tool_call_id } = fields(parseShallow(body));
    parts.push({
      kind: 'result',
      id: string(tool_call_id),
      text: asText(content ?? body),
      failure: fields(content).error ? 'failed' : undefined,
    });
    from = opening.lastIndex = end + '</tool_response>'.length;
  }
  return parts.length > 0 ? [...parts, { kind: 'text', text: text.slice(from).trim() }] : undefined;
}
