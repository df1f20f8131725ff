import { anyUsage } from '../../import/any-usage.ts';
import type { Chat } from '../../import/chat.ts';
import type { Importer } from '../../import/importer.ts';
import { specialTier, tierOfProvider, withTier } from '../../import/price-tier.ts';
import { stopReasonOf } from '../../import/stop-reason.ts';
import { asText, fields, isFields, list, string, type Fields } from '../../json.ts';
import { ChatParser } from './chat-parser.ts';
import { messagesIn } from './documents.ts';
import { addMessage } from './messages.ts';

const TYPES = ['human', 'ai', 'tool', 'system', 'function', 'chat'];

/** A message without its wrapper, with its type as its role. */
function unwrap(record: Fields): Fields | undefined {
  const isConstructor = record.type === 'constructor' && record.lc !== undefined;
  const className = asText(isConstructor ? list(record.id).at(-1) : record.type);
  const type = className.replace(/Message(?:Chunk)?$/, '').toLowerCase();
  const message = isConstructor ? record.kwargs : (record.data ?? record);
  if (!TYPES.includes(type) || !isFields(message) || !(isConstructor || 'content' in message))
    return undefined;
  return { content: '', ...message, type: undefined, role: type === 'chat' ? message.role : type };
}

function add(chat: Chat, record: Fields): void {
  const message = unwrap(record);
  if (!message) return addMessage(chat, record);
  const extra = fields(message.additional_kwargs);
  const metadata = fields(message.response_metadata);
  const usage = anyUsage(chat.recorder, message.usage_metadata, metadata.token_usage ?? metadata.usage);
  const tier = tierOfProvider(metadata.model_provider) ?? specialTier(metadata.service_tier);
  // The vendor's own list repeats these calls. Only early versions have no other.
  const calls = [...list(message.tool_calls), ...list(message.invalid_tool_calls)];
  addMessage(
    chat,
    {
      ...message,
      tool_calls: calls.length > 0 ? calls : (extra.tool_calls ?? extra.function_call),
      reasoning_content: extra.reasoning_content,
    },
    {
      model: string(metadata.model_name ?? metadata.model),
      usage: withTier(usage, tier),
      stopReason: stopReasonOf(
        metadata.finish_reason,
        metadata.stop_reason,
        metadata.stopReason,
        metadata.done_reason,
      ),
    },
  );
}

export const langChain: Importer = {
  name: 'langchain',
  flagsErrors: true,
  detect: (record) =>
    messagesIn(record).some((message) => {
      const isMarked = message.lc ?? message.data ?? message.additional_kwargs;
      const hasOwnType = message.type === 'human' || message.type === 'ai';
      return (isMarked || hasOwnType) && message.role === undefined && unwrap(message);
    }),
  parse: (recorder) => new ChatParser(recorder, add),
};
