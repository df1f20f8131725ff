import { anyUsage } from '../../import/any-usage.ts';
import type { RequestFacts } from '../../import/chat.ts';
import { specialTier, withTier } from '../../import/price-tier.ts';
import type { Recorder } from '../../import/recorder.ts';
import { stopReasonOf } from '../../import/stop-reason.ts';
import { fields, isFields, list, objects, parseJson, string, type Fields } from '../../json.ts';
import { geminiField, geminiUsage } from './gemini-parts.ts';

/** mini-swe-agent and plain requests say `messages`, SWE-agent `history`, tau-bench `traj`. */
const LIST_KEYS = [
  'messages',
  'history',
  'traj',
  'conversations',
  'conversation',
  'contents',
  'input',
  'items',
  'automatic_function_calling_history',
  'automaticFunctionCallingHistory',
];

/** A recording holds a body as JSON or as text, bare or beside its headers. */
export function bodyOf(side: unknown): unknown {
  const body = fields(side).body ?? fields(side).body_raw ?? side;
  return typeof body === 'string' ? (parseJson(body) ?? body) : body;
}

export const requestOf = (record: Fields): Fields => fields(bodyOf(record.request ?? record));

/** The messages of a record that holds a whole conversation. LangGraph keeps its state under `values`. */
export function historyOf(record: Fields): Fields[] | undefined {
  if (record.role !== undefined) return undefined;
  const request = requestOf(record);
  const holder = fields(request.values ?? request.channel_values ?? request);
  const messages = LIST_KEYS.map((key) => holder[key]).find(Array.isArray);
  if (messages) return objects(messages.flat());
  const prompt = request.model ? string(request.input) : undefined;
  return prompt === undefined ? undefined : [{ role: 'user', content: prompt }];
}

export interface Response {
  messages: Fields[];
  body: Fields;
}

/** The reply in a response of Chat Completions, Responses, Converse or Gemini, alone or beside its request. */
export function responseOf(record: Fields): Response | undefined {
  const body = fields(bodyOf(record.response ?? record));
  const choice = fields(list(body.choices ?? body.candidates)[0]);
  const reply = choice.message ?? choice.content ?? fields(body.output).message;
  const isResponsesApi = body.object === 'response' || objects(body.output).some(({ type }) => type);
  if (!isFields(reply) && !isResponsesApi) return undefined;
  return {
    messages: isFields(reply) ? [{ role: 'assistant', ...reply }] : objects(body.output),
    body,
  };
}

/** The model, usage and stop reason in the body of a response. `record` holds it, and perhaps its request. */
export function factsOfResponse(recorder: Recorder, body: Fields, record: Fields = body): RequestFacts {
  const usage = geminiUsage(geminiField(body, 'usageMetadata')) ?? anyUsage(recorder, body.usage);
  // A request may be served in another tier than it asked for, and only the lines of a batch have a `custom_id`.
  const tier = geminiField(body, 'serviceTier') ?? geminiField(requestOf(record), 'serviceTier');
  const choice = fields(list(body.choices ?? body.candidates)[0]);
  return {
    stopReason: stopReasonOf(
      geminiField(choice, 'finishReason'),
      geminiField(body, 'stopReason'),
      fields(body.incomplete_details).reason,
    ),
    model: string(body.model ?? geminiField(body, 'modelVersion')),
    usage: withTier(usage, record.custom_id ? 'batch' : specialTier(tier)),
  };
}

/** Every message of a record, which may be one itself. */
export function messagesIn(record: Fields): Fields[] {
  const history = historyOf(record);
  const response = responseOf(record);
  return history || response ? [...(history ?? []), ...(response?.messages ?? [])] : [record];
}

/** Whether some block of a message passes a test. */
export function hasBlock(message: Fields, test: (block: Fields) => unknown): boolean {
  return objects(message.parts ?? message.content).some(test);
}
