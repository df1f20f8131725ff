import type { Words } from '../../text/words.ts';
import type { Frame } from '../../transcripts/replay/frame.ts';
import { inputTokensOf } from '../../transcripts/usage.ts';
import { roleOf, type ContextPart, type ContextView } from '../guide/context.ts';
import type { ReplayWords } from './replay-words.ts';

/**
 * The context after a step. What the latest request counted beyond the log's own text, such as a system prompt
 * that was not logged, is a part of its own.
 */
export function contextOfFrame(
  frame: Frame,
  app: Words['app']['context'],
  t: ReplayWords['context'],
): ContextView {
  const { byOrigin, usage } = frame.context;
  const labels = {
    ...app.origins,
    system: app.system,
    tools: app.tools,
    harness: t.harness,
    person: t.person,
  };
  const parts = Object.entries(byOrigin).map(([name, tokens]): ContextPart => {
    const origin = name as keyof typeof byOrigin;
    const role =
      origin === 'system' ? 'none' : origin === 'tools' || origin === 'harness' ? 'harness' : roleOf(origin);
    return { label: labels[origin], role, tokens };
  });
  const recorded = usage ? inputTokensOf(usage) : 0;
  const unlogged = recorded - frame.requestEstimate;
  if (unlogged > 0) parts.unshift({ label: t.unlogged, role: 'none', tokens: unlogged });
  const counted = frame.step.kind === 'request' && recorded > 0 ? recorded : undefined;
  const isWhole = unlogged > 0 || (byOrigin.system && byOrigin.tools);
  return {
    title: frame.parent ? app.ofSubAgent : app.label,
    parts,
    counted,
    caption: counted ? t.recorded : isWhole ? t.estimated : t.withoutPreamble,
  };
}
