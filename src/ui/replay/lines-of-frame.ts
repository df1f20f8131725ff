import type { Frame } from '../../transcripts/replay/frame.ts';
import type { Summary } from '../../transcripts/replay/summary.ts';
import type { StepView } from '../../transcripts/replay/step-text.ts';
import { callLabel, cardLines } from '../stage/scene.ts';
import type { Line } from '../terminal/lines.ts';
import { titleOf, withoutFolder } from './gist.ts';
import type { ReplayWords } from './replay-words.ts';

/** About what the person saw. The harness's words to the model are left out, as they were then. */
export function linesOfFrame({ recent }: Frame, { agents, cwd }: Summary, t: ReplayWords): Line[] {
  const lineOf = (step: StepView): Line | undefined => {
    const isSubAgent = step.agentId !== agents[0]?.id;
    const titled = (kind: Line['kind'], text: string = ''): Line => ({
      kind,
      text: titleOf(step, t),
      detail: cardLines(text).join('\n'),
      isSubAgent,
    });
    switch (step.kind) {
      case 'prompt':
        if (isSubAgent) return undefined;
        return { kind: 'prompt', text: step.text, detail: step.images && t.stage.images(step.images.length) };
      case 'command':
        return step.text.startsWith('!')
          ? { kind: 'shell', text: step.text.slice(1) }
          : { kind: 'prompt', text: step.text };
      case 'text':
        return isSubAgent ? undefined : { kind: 'said', text: step.text };
      case 'thinking':
        return { kind: 'notice', text: t.terminal.thinking, isSubAgent };
      case 'call': {
        const result = recent.filter((each) => each.kind === 'result').find(({ seq }) => seq === step.result);
        return {
          kind: 'call',
          text: callLabel({ ...step.block, input: withoutFolder(step.block.input, cwd) }),
          status: !result ? 'open' : result.failure ? 'failed' : 'done',
          detail: result && cardLines(withoutFolder(result.block.content, cwd)).join('\n'),
          callId: step.block.id,
          isSubAgent,
        };
      }
      case 'api_error':
        return titled('error', step.text);
      case 'hook':
      case 'notice':
      case 'server_tool':
        return titled('notice', step.text);
      case 'interrupt':
      case 'rewind':
      case 'compaction':
      case 'session':
        return titled('notice');
      default:
        return undefined;
    }
  };
  const earlier: Line[] = recent[0]?.seq ? [{ kind: 'notice', text: t.terminal.earlier }] : [];
  return [...earlier, ...recent.flatMap((step) => lineOf(step) ?? [])];
}
