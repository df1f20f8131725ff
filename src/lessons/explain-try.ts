import type challengeWords from '../text/en/challenge.ts';
import { code } from '../text/markup.ts';
import { tokenCount } from '../text/numbers.ts';
import type { FailedTry } from './goal-tries.ts';

export function explainTry(failed: FailedTry, { notYet: t }: typeof challengeWords): string {
  switch (failed.kind) {
    case 'command':
      return t.command(code(failed.command));
    case 'call':
      return t.call(
        code(failed.tool),
        failed.wanted.map((each) => t.decisions[each]),
        t.decisions[failed.decision],
      );
    case 'trial':
      return failed.tokens
        ? t.tokens(tokenCount(failed.tokens, true))
        : t.trial(failed.tools.map((tool) => code(tool)));
  }
}
