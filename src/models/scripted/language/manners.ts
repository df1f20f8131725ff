import { QUOTE } from './tokens.ts';

const POLITE = [
  /^(?:(?:hi|hey|hello|ok|okay|so|now|please|pls)\b[ ,!]*)*(?:can|could|would|will) (?:you|u) (?:please )?(?:help me )?(.*?)[?？]*$/is,
  /^(?:i want|i need|i'd like|i would like)(?: you)? to (.*)$/is,
  /^(?:let's|lets|let me(?= see)|help me|go ahead and|(?:can|could|may) i(?= see)) (.*?)\??$/is,
  /^(?:请问)?你?(?:能不能|可不可以|能否|能|可以)(?:帮我|帮忙|给我)(.*?)吗?[?？]*$/s,
  /^(?:请问)?(?:你能不能|你能|你可以|能不能|能否)(.*?)吗?[?？]*$/s,
  /^(?:我想让你|我要你|我想|我要|我需要)(.*)$/s,
  /^(.*?)[，,]?(?:好吗|好不好|可以吗|行吗)[?？]*$/s,
];
const POLITE_ENDING = /[,.，。] ?(?:(?:can|could|would) you |你?(?:能|可以)帮我)([^,.，。]*?)吗?[?？]*$/i;
const OPENING =
  /^(?:(?:(?:hi|hey|hello|ok|okay|now|please|pls|just|first|also)\b|你好|请(?!问)你?|麻烦你?|帮我|帮忙|给我|首先|你?先)[ ,，!！]*)+/i;
const CLOSING = /(?:[ ,，]+(?:please|thanks|thank you|for me)|[ ,，]?谢谢|吧|(?<![ .])\.|[。!！ ])$/i;

/** The request without what only makes it polite. "Can you delete it?" is an order, and loses its question mark. */
export function withoutManners(prompt: string): string {
  let text = prompt.trim().replace(OPENING, '').replace(POLITE_ENDING, ', $1');
  text = (POLITE.map((form) => form.exec(text)?.[1]).find(Boolean) ?? text).trim().replace(OPENING, '');
  while (CLOSING.test(text)) text = text.replace(CLOSING, '');
  return text;
}

export function isQuestion(text: string): boolean {
  return /[?？吗呢]$|^(?:what|which|why|how|where|when|who|is|are|was|were|does|did|should|has)\b|是不是|有没有|是否|什么|啥|多少|哪[个些]/i.test(
    text.replace(new RegExp(QUOTE, 'gi'), '""'),
  );
}

/** "Does it have a first line?" wants yes or no, where "What is its first line?" wants the line. */
export function asksYesOrNo(text: string): boolean {
  const plain = text.replace(new RegExp(QUOTE, 'gi'), '""');
  const opensAsOne = /^(?:is|are|was|were|does|did|has|should|do(?! not))\b|吗|是不是|有没有|是否/i.test(
    plain,
  );
  return opensAsOne && !/^[^吗]*(?:什么|啥|多少|哪|几)[^吗]*$/.test(plain);
}

const CHANGE_NOTHING =
  /[ ,，.。;；]*(?:(?:but |and )?(?:(?:don't|dont|do not) (?:change|edit|modify|touch)|without (?:changing|editing|modifying)) (?:anything|it|any files?)|(?:但是?)?(?:不要|别)(?:修改|改动|改|动)(?:任何(?:东西|文件|内容)|它|文件)?(?=$|[，。,]))[ ,，.。;；]*/i;

/** Takes out "don't change anything", which only a request that changes nothing can honour. */
export function withoutBan(text: string): { text: string; bansChanges: boolean } {
  return { text: text.replace(CHANGE_NOTHING, ' ').trim(), bansChanges: CHANGE_NOTHING.test(text) };
}

const ADVERB =
  / (?:(?!(?:ap|re|sup|multi)ply\b|assembly\b|family\b)[a-z]{3,}ly|again|afterwards?|later|instead|too|next|first|now|here|there(?<!(?:hi|hey|hello) there)|elsewhere|everywhere|anywhere|online|twice|today|tonight|tomorrow|forever|please)$/i;

/** In "TODO again" and "git status slowly" the last word says how or when, and is no part of the text or command. */
export const endsInAdverb = (text: string): boolean => ADVERB.test(text);
