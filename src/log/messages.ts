/** The part of the Messages API's wire format that the loop uses. Field names are the API's. */

export interface TextBlock {
  type: 'text';
  text: string;
}

export interface ThinkingBlock {
  type: 'thinking';
  thinking: string;
  signature: string;
}

export interface RedactedThinkingBlock {
  type: 'redacted_thinking';
  data: string;
}

export interface ToolUseBlock {
  type: 'tool_use';
  id: string;
  name: string;
  input: unknown;
}

export interface ToolResultBlock {
  type: 'tool_result';
  tool_use_id: string;
  content: string;
  is_error?: boolean;
}

export type ReplyBlock = TextBlock | ThinkingBlock | RedactedThinkingBlock | ToolUseBlock;
export type Block = ReplyBlock | ToolResultBlock;

export interface Message {
  role: 'user' | 'assistant';
  content: Block[];
}

export interface ApiTool {
  name: string;
  description: string;
  input_schema: { type: 'object'; [keyword: string]: unknown };
}

/** Which model, and how it should answer. A live endpoint takes further options. */
export interface ModelParams {
  model: string;
  max_tokens: number;
  [option: string]: unknown;
}

/** Everything a model is given. It has no other way to learn anything. */
export interface ModelRequest extends ModelParams {
  system: string;
  tools: ApiTool[];
  messages: Message[];
}

export interface Usage {
  input_tokens: number;
  output_tokens: number;
  cache_creation_input_tokens?: number;
  cache_read_input_tokens?: number;
}

export interface ModelReply {
  role: 'assistant';
  content: ReplyBlock[];
  stop_reason: string;
  /** Only a live endpoint reports usage. Without it, counts are estimates. */
  usage?: Usage;
}

export function blocksOfType<Type extends Block['type']>(
  blocks: readonly Block[],
  type: Type,
): Extract<Block, { type: Type }>[] {
  return blocks.filter((block): block is Extract<Block, { type: Type }> => block.type === type);
}

export function textOf(blocks: readonly Block[]): string {
  return blocksOfType(blocks, 'text')
    .map((block) => block.text)
    .join('\n\n');
}

/** The calls to run. A reply that stopped for another reason may be cut short, so none of its calls count. */
export function callsOf(reply: ModelReply): ToolUseBlock[] {
  return reply.stop_reason === 'tool_use' ? blocksOfType(reply.content, 'tool_use') : [];
}

/** A model can write anything as a call's input, so it is an object only after a check. */
export function fieldsOf(input: unknown): Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input) ? { ...input } : {};
}

const HARNESS_TAG = 'system-reminder';

/** The API has no role for the harness, so its words travel in a user message and only a tag sets them apart. */
export function asHarnessText(text: string): string {
  return `<${HARNESS_TAG}>\n${text}\n</${HARNESS_TAG}>`;
}

export function isHarnessText(text: string): boolean {
  return text.startsWith(`<${HARNESS_TAG}>`);
}
