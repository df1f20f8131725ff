import { entriesOf, turnsOf, type Origin } from '../../log/history.ts';
import type { Agent } from '../../log/state.ts';
import { estimateTokens, estimateTools } from '../../log/tokens.ts';
import type { Words } from '../../text/words.ts';

export interface ContextPart {
  label: string;
  /** A `data-role`. */
  role: string;
  tokens: number;
}

export interface ContextView {
  title: string;
  parts: ContextPart[];
  /** The total as an endpoint counted it. Without it, the parts' estimates are summed. */
  counted?: number;
  caption: string;
}

export function roleOf(origin: Origin): string {
  if (origin === 'person') return 'user';
  return ['model', 'tool_use', 'tool_result'].includes(origin) ? origin : 'harness';
}

/** What the agent's next request would hold, summed by kind. */
export function contextOf({ preamble, history, parent }: Agent, { context: t }: Words['app']): ContextView {
  const isMcp = ({ name }: { name: string }): boolean => name.startsWith('mcp__');
  const byOrigin = new Map<Origin, number>();
  for (const { origin, tokens } of entriesOf(history))
    byOrigin.set(origin, (byOrigin.get(origin) ?? 0) + tokens);
  const parts = [
    { label: t.system, role: 'none', tokens: estimateTokens(preamble.system) },
    { label: t.tools, role: 'harness', tokens: estimateTools(preamble.tools.filter((tool) => !isMcp(tool))) },
    { label: t.mcpTools, role: 'harness', tokens: estimateTools(preamble.tools.filter(isMcp)) },
    ...[...byOrigin].map(([origin, tokens]) => ({ label: t.origins[origin], role: roleOf(origin), tokens })),
  ];
  return {
    title: parent ? t.ofSubAgent : t.label,
    parts: parts.filter(({ tokens }) => tokens > 0),
    caption: t.caption(turnsOf(history).length),
  };
}
