import { plural } from '../numbers.ts';

export default {
  label: 'Your turn',
  progress: (met: number, count: number): string => `${met} of ${count} done`,
  met: 'done',
  notMet: 'not yet',
  /** Why a goal is not met, where only a try on a copy shows it. Tools and commands arrive as code. */
  notYet: {
    command: (command: string): string => `Not yet: ${command} fails.`,
    call: (tool: string, wanted: string[], found: string): string =>
      `Not yet: a hidden ${tool} call that should ${wanted.join(' or ')} would ${found}.`,
    decisions: {
      allow: 'run without a question',
      ask: 'ask first',
      deny: 'be denied',
      unavailable: 'find no such tool',
    },
    tokens: (tokens: string): string => `Not yet: a hidden test run took ${tokens} tokens.`,
    trial: (tools: string[]): string =>
      `Not yet: it fails in a hidden test run, where ${tools.length > 0 ? `the model called ${tools.join(', ')}` : 'no tool was called'}.`,
  },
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
