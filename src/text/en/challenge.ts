import type { FailedTry, TriedDecision } from '../../lessons/goal-tries.ts';
import { code } from '../markup.ts';
import { plural, tokenCount } from '../numbers.ts';

const DECISIONS: Record<TriedDecision, string> = {
  allow: 'run without a question',
  ask: 'ask first',
  deny: 'be denied',
  unavailable: 'find no such tool',
};

function failedTry(failed: FailedTry): string {
  if (failed.kind === 'command') return `Not yet: ${code(failed.command)} fails.`;
  if (failed.kind === 'call') {
    const wanted = failed.wanted.map((decision) => DECISIONS[decision]).join(' or ');
    return `Not yet: a hidden ${code(failed.tool)} call that should ${wanted} would ${DECISIONS[failed.decision]}.`;
  }
  if (failed.tokens) return `Not yet: a hidden test run took ${tokenCount(failed.tokens, true)} tokens.`;
  return failed.tools.length > 0
    ? `Not yet: it fails in a hidden test run, where the model called ${failed.tools.map((tool) => code(tool)).join(', ')}.`
    : 'Not yet: it fails in a hidden test run, where no tool was called.';
}

export default {
  label: 'Your turn',
  progress: (met: number, count: number): string => `${met} of ${count} done`,
  met: 'done',
  notMet: 'not yet',
  failedTry,
  start: 'Start',
  startOver: 'Start over',
  controls: {
    files: 'Open a file',
    tools: 'Open the tools',
    tokens: 'Open the tokens',
    interrupt: 'Interrupt the model',
    restart: 'Restart the harness',
  },
  hint: (number: number, count: number): string => `Hint ${number} of ${count}`,
  watchSolution: 'Watch a solution',
  solved: 'Solved.',
  solutionShown: 'This run meets every goal. Start over to try it yourself.',
  par: (calls: number, par: number): string => `${plural(calls, 'call')} so far. Par is ${par}.`,
};
