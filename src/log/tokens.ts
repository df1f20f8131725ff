import type { ApiTool, Block } from './messages.ts';

const CHARACTERS_PER_TOKEN = 4;
const FIRST_CJK_CODE = 0x2e80;
const ANY_WIDE = /[\u2e80-\uffff]/;

/** A rule of thumb, since no tokenizer is public: four Latin characters or one Chinese character a token. */
export function estimateTokens(text: string): number {
  if (!ANY_WIDE.test(text)) return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
  let wide = 0;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) >= FIRST_CJK_CODE) wide++;
  return wide + Math.ceil((text.length - wide) / CHARACTERS_PER_TOKEN);
}

export function estimateBlock(block: Block): number {
  return estimateTokens(block.type === 'text' ? block.text : JSON.stringify(block));
}

export function estimateTools(tools: readonly ApiTool[]): number {
  return tools.reduce((sum, tool) => sum + estimateTokens(JSON.stringify(tool)), 0);
}
