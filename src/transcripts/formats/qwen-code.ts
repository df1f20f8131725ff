import { Chat, type Part } from '../import/chat.ts';
import { readContent } from '../import/content.ts';
import type { Importer } from '../import/importer.ts';
import { asText, fields, string, timeOf, type Fields } from '../json.ts';
import { geminiUsage } from './chat/gemini-parts.ts';
import { partsOf } from './chat/parts.ts';

const HARNESS_SUBTYPES: unknown[] = ['notification', 'cron', 'background_task_completed'];

function withStatus(part: Part, { status, callId }: Fields): Part {
  if (part.kind === 'text') return { ...part, kind: 'context', label: 'tool_result' };
  if (part.kind !== 'result' || (callId && part.id && callId !== part.id)) return part;
  return {
    ...part,
    failure: status === 'cancelled' ? 'interrupted' : status === 'error' ? 'failed' : part.failure,
  };
}

/** Other system records, such as telemetry, repeat what the messages hold. */
function addSystemRecord(chat: Chat, { subtype, systemPayload }: Fields): void {
  const { phase, rawCommand, compressedHistory } = fields(systemPayload);
  if (subtype === 'slash_command' && phase === 'invocation')
    chat.add({ kind: 'command', text: asText(rawCommand) });
  if (subtype !== 'chat_compression') return;
  chat.add({ kind: 'compaction' });
  const [summary] = Array.isArray(compressedHistory) ? compressedHistory : [];
  if (summary)
    chat.add({ kind: 'context', source: 'summary', text: readContent(fields(summary).parts).text });
}

/** The harness writes in the user's role too, as when a background task ends or a timer fires. */
function userParts(parts: Part[], { subtype, provenance = 'real_user' }: Fields): Part[] {
  const isTyped = provenance === 'real_user' && !HARNESS_SUBTYPES.includes(subtype);
  const label = asText(subtype ?? provenance);
  return parts.map((part) => (part.kind === 'text' && !isTyped ? { ...part, kind: 'context', label } : part));
}

/** Claude Code's envelope around Gemini's messages. */
export const qwenCode: Importer = {
  name: 'qwen-code',
  flagsErrors: true,
  detect: (record) =>
    'parentUuid' in record && (Array.isArray(fields(record.message).parts) || 'systemPayload' in record),
  parse(recorder) {
    const chat = new Chat(recorder);
    /** The step that follows each record. The first of a file follows `null`. */
    const stepAfter = new Map<unknown, number>();
    return {
      startFile() {
        chat.startSession();
        stepAfter.set(null, recorder.stepCount);
      },
      record(record) {
        if (record.uuid && stepAfter.has(record.uuid)) return;
        recorder.time = timeOf(record.timestamp);
        recorder.about.cwd ??= string(record.cwd);
        recorder.about.harnessVersion ??= string(record.version);
        const parts = partsOf(fields(record.message).parts);
        if (record.type === 'assistant') {
          chat.startReply({ model: string(record.model), usage: geminiUsage(record.usageMetadata) });
          chat.addFromModel(parts);
        } else if (record.type === 'tool_result')
          chat.addFromUser(parts.map((part) => withStatus(part, fields(record.toolCallResult))));
        else if (record.type === 'user') chat.addFromUser(userParts(parts, record));
        else if (record.subtype === 'rewind')
          chat.add({ kind: 'rewind', to: stepAfter.get(record.parentUuid) });
        else if (record.type === 'system') addSystemRecord(chat, record);
        else recorder.skipUnknown(record.type);
        if (record.uuid) stepAfter.set(record.uuid, recorder.stepCount);
      },
    };
  },
};
