/** `messages[]` as the stage draws it: a card for each thing that was said, under one for the system prompt and tools. */
import { blocksOfType, textOf, type Block, type Message } from '../log/messages.ts';
import { estimateBlock } from '../log/tokens.ts';
import { withoutMarkup } from '../text/markup.ts';
import type { CoreWords } from '../text/words.ts';
import type { StepOrigin } from '../transcripts/replay/context.ts';
import { callLabel, cardLines } from './card-content.ts';
import type { Role } from './frame.ts';
import { roleOf } from './messages.ts';

export interface Bar {
  role: Role;
  tokens: number;
}

export interface StackCard extends Bar {
  id: string;
  title: string;
  line: string;
  /** No earlier request held it. */
  isNew: boolean;
  /** This step put it on the stack. */
  hasJustLanded?: boolean;
  /** It stands where a message should have been. */
  isMissing?: boolean;
  /** Set on the one card that stands for many. */
  bars?: Bar[];
  /** The system prompt and the tools are among those. */
  holdsPreamble?: boolean;
  /** How many messages begin with it. A message can be several cards. */
  messages: number;
}

export interface Stack {
  /** The system prompt and the tools first, and then the oldest. */
  cards: StackCard[];
  /** Set while a copy is with the model. The parts are tokens, and add up to the whole request. */
  request?: { cached: number; resent: number; fresh: number; isCacheAssumed?: boolean };
  /** The tokens that a summary has just replaced. */
  compacted?: number;
}

interface Entry {
  block: Block;
  origin: StepOrigin;
  seq: number;
  label?: string;
  /** Where it is missing, the block is estimated. */
  tokens?: number;
}

type Turns = readonly { role: Message['role']; entries: readonly Entry[] }[];

/** More than the tallest stage has room for. */
const MOST_CARDS = 14;
const MOST_BARS = 48;

export function tokensOf(parts: readonly Bar[]): number {
  return parts.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** All from the model's latest reply on is new. In a first request, everything is. */
export function stackCards(
  preamble: { tools: string; tokens: number },
  turns: Turns,
  seq: number,
  words: CoreWords['app'],
): StackCard[] {
  const lastReply = turns.findLastIndex(({ role }) => role === 'assistant');
  const first: StackCard = {
    id: 'preamble',
    role: 'none',
    title: words.stage.preamble,
    line: preamble.tools,
    tokens: preamble.tokens,
    isNew: lastReply < 0 && !turns[0]?.entries.some(({ origin }) => origin === 'summary'),
    messages: 0,
  };
  const cards = turns.flatMap(({ role, entries }, index) =>
    (role === 'assistant' ? [entries] : byOrigin(entries)).map((group, at): StackCard => {
      const isDrawn = index >= turns.length - MOST_CARDS;
      return {
        id: `${group[0]?.seq}-${at}`,
        role: roleOfCard(group),
        title: isDrawn ? `${role}${kindOf(group, words)}` : '',
        line: isDrawn ? lineOf(group) : '',
        tokens: group.reduce((sum, entry) => sum + (entry.tokens ?? estimateBlock(entry.block)), 0),
        isNew: index >= lastReply,
        hasJustLanded: group.some((entry) => entry.seq === seq),
        messages: at === 0 ? 1 : 0,
      };
    }),
  );
  return folded([first, ...cards], MOST_CARDS);
}

/** At most `room` cards: the oldest messages fold into one card of bars. */
export function folded(cards: readonly StackCard[], room: number): StackCard[] {
  if (cards.length <= Math.max(room, 2)) return [...cards];
  const from = room > 2 ? 1 : 0;
  const to = cards.length - Math.max(room - from - 1, 1);
  return [...cards.slice(0, from), foldOf(cards.slice(from, to)), ...cards.slice(to)];
}

/** As `folded`, but no card stands for both what is sent again and what is new. */
export function foldedApart(cards: readonly StackCard[], room: number): StackCard[] {
  const [old, fresh] = [cards.filter(({ isNew }) => !isNew), cards.filter(({ isNew }) => isNew)];
  const within = (some: StackCard[], space: number): StackCard[] =>
    space < 2 && some.length > 1 ? [foldOf(some)] : folded(some, space);
  const newCards = within(fresh, room - Math.sign(old.length));
  return [...within(old, room - newCards.length), ...newCards];
}

/** One card in place of many, with a bar for each. */
export function foldOf(cards: readonly StackCard[]): StackCard {
  const fold = foldCard(
    cards.flatMap((card) => card.bars ?? { role: card.role, tokens: card.tokens }),
    cards.reduce((sum, { messages }) => sum + messages, 0),
  );
  return { ...fold, holdsPreamble: cards[0]?.id === 'preamble', isNew: cards.every(({ isNew }) => isNew) };
}

export function foldCard(bars: readonly Bar[], messages: number): StackCard {
  // Where there are too many, neighbours become one bar, in the colour of the largest.
  const size = Math.ceil(bars.length / MOST_BARS);
  const merged = Array.from({ length: Math.ceil(bars.length / size) }, (_, index) => {
    const some = bars.slice(index * size, (index + 1) * size);
    return { role: some.reduce((a, b) => (b.tokens > a.tokens ? b : a)).role, tokens: tokensOf(some) };
  });
  const tokens = tokensOf(bars);
  return { id: 'fold', role: 'none', title: '', line: '', tokens, isNew: false, bars: merged, messages };
}

/** How a request of these cards divides, given what the endpoint read from its cache. */
export function requestParts(
  cards: readonly StackCard[],
  cachedShare: number,
): NonNullable<Stack['request']> {
  const whole = tokensOf(cards);
  const old = tokensOf(cards.filter(({ isNew }) => !isNew));
  const cached = Math.min(Math.round(whole * cachedShare), old);
  return { cached, resent: old - cached, fresh: whole - old };
}

function byOrigin(entries: readonly Entry[]): Entry[][] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last?.[0]?.origin === entry.origin) last.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

function roleOfCard(group: readonly Entry[]): Role {
  if (group.every(({ block }) => block.type === 'tool_result' && block.is_error)) return 'error';
  return group.some(({ origin }) => origin === 'tool_use')
    ? 'tool_use'
    : roleOf(group[0]?.origin ?? 'harness');
}

function kindOf(group: readonly Entry[], { context }: CoreWords['app']): string {
  const blocks = group.filter(({ origin }) => origin === 'tool_use' || origin === 'tool_result');
  const origin = (blocks[0] ?? group[0])?.origin ?? 'harness';
  if (origin === 'person' || origin === 'model') return '';
  const name = origin === 'harness' ? origin : context.origins[origin];
  return ` › ${name}${blocks.length > 1 ? ` × ${blocks.length}` : ''}`;
}

function lineOf(group: readonly Entry[]): string {
  const blocks = group.map(({ block }) => block);
  const calls = blocksOfType(blocks, 'tool_use');
  if (calls.length > 0) return calls.slice(0, 4).map(callLabel).join(' ');
  const [result] = blocksOfType(blocks, 'tool_result');
  const text = result?.content ?? textOf(blocks);
  const shown = group[0]?.origin === 'model' ? withoutMarkup(text.slice(0, 2000)) : text;
  // The tag that wraps the harness's own words says nothing of them, nor does the line that opens a summary.
  return cardLines(shown).find((line) => !/^<[\w-]+>$|, summarised:$/.test(line)) ?? '';
}
