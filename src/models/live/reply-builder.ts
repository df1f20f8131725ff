import type Anthropic from '@anthropic-ai/sdk';
import { fieldsOf, type ModelReply, type ReplyBlock, type Usage } from '../../log/messages.ts';
import type { Draft } from '../../loop/ports.ts';
import { ModelFailure } from './failure.ts';

const USAGE_FIELDS = [
  'input_tokens',
  'output_tokens',
  'cache_creation_input_tokens',
  'cache_read_input_tokens',
] as const;

/** Compatible servers leave out fields that the API always sends. */
const text = (value: unknown): string => (typeof value === 'string' ? value : '');

/**
 * Puts a reply together from its stream. The SDK's own helper is not used because it mends
 * unfinished JSON, and a mended call is not the call that the model wrote.
 */
export class ReplyBuilder {
  hasBegun: boolean = false;
  private readonly blocks = new Map<number, ReplyBlock>();
  private readonly usage: Partial<Usage> = {};
  private stopReason: string = '';

  get draft(): Draft {
    return [...this.blocks.values()];
  }

  add(event: Anthropic.RawMessageStreamEvent): void {
    this.hasBegun = true;
    switch (event.type) {
      case 'message_start':
        return this.count(event.message?.usage);
      case 'content_block_start':
        return this.put(event.index, opened(event.content_block));
      case 'content_block_delta':
        return this.put(event.index, extended(this.blocks.get(event.index), event.delta));
      case 'message_delta':
        this.stopReason = text(event.delta.stop_reason) || this.stopReason;
        return this.count(event.usage);
    }
  }

  finish(): ModelReply {
    const { stopReason: stop_reason, usage } = this;
    if (!this.hasBegun)
      throw new ModelFailure('server', 'The answer was not a Messages API stream. Check the base URL.');
    if (!stop_reason) throw new ModelFailure('cut_off', 'The reply broke off before its stop_reason.');
    const content = this.draft.map((block) => closed(block, stop_reason === 'tool_use'));
    // No request is empty, so a count of nothing means that the server does not count.
    const isCounted =
      usage.input_tokens || usage.cache_creation_input_tokens || usage.cache_read_input_tokens;
    return {
      role: 'assistant',
      content,
      stop_reason,
      ...(isCounted && { usage: { input_tokens: 0, output_tokens: 0, ...usage } }),
    };
  }

  private put(index: number, block: ReplyBlock | undefined): void {
    if (block) this.blocks.set(index, block);
  }

  /** The counts are running totals, so a later one replaces an earlier one. */
  private count(usage: unknown): void {
    for (const field of USAGE_FIELDS) {
      const value = fieldsOf(usage)[field];
      if (Number.isSafeInteger(value) && Number(value) >= 0)
        this.usage[field] = Number(value) || (this.usage[field] ?? 0);
    }
  }
}

/** Other kinds of block come only from features that no request here turns on. */
function opened(block: Anthropic.ContentBlock): ReplyBlock | undefined {
  switch (block.type) {
    case 'text':
      return { type: 'text', text: text(block.text) };
    case 'thinking':
      return { type: 'thinking', thinking: text(block.thinking), signature: text(block.signature) };
    case 'redacted_thinking':
      return { type: 'redacted_thinking', data: text(block.data) };
    case 'tool_use': {
      const isWhole = Object.keys(fieldsOf(block.input)).length > 0;
      const input = isWhole ? JSON.stringify(block.input) : '';
      return { type: 'tool_use', id: text(block.id), name: text(block.name), input };
    }
    default:
      return undefined;
  }
}

function extended(
  block: ReplyBlock | undefined,
  delta: Anthropic.RawContentBlockDelta,
): ReplyBlock | undefined {
  if (block?.type === 'text' && delta.type === 'text_delta')
    return { ...block, text: block.text + text(delta.text) };
  if (block?.type === 'thinking' && delta.type === 'thinking_delta')
    return { ...block, thinking: block.thinking + text(delta.thinking) };
  if (block?.type === 'thinking' && delta.type === 'signature_delta')
    return { ...block, signature: text(delta.signature) };
  if (block?.type === 'tool_use' && delta.type === 'input_json_delta')
    return { ...block, input: text(block.input) + text(delta.partial_json) };
  return block;
}

/** A call that will not run, such as one cut short by max_tokens, may keep its unfinished text as input. */
function closed(block: ReplyBlock, willRun: boolean): ReplyBlock {
  if (block.type !== 'tool_use') return block;
  const json = text(block.input);
  const input = objectIn(json.trim() || '{}');
  if (willRun && !input)
    throw new ModelFailure('broken_tool_json', `The input for ${block.name} is not a JSON object: ${json}`);
  if (willRun && !(block.id && block.name))
    throw new ModelFailure('server', 'The reply has a tool_use without an id or a name.');
  return { ...block, input: input ?? json };
}

function objectIn(json: string): unknown {
  try {
    return json.startsWith('{') ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
