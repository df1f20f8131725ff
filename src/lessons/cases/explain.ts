import type { HookDecision } from '../../log/events.ts';
import type { Finding } from '../../policy/findings.ts';
import type policyWords from '../../text/en/policy.ts';
import type rulesWords from '../../text/en/rules.ts';
import { code } from '../../text/markup.ts';
import type { CaseDecision } from './run-case.ts';

const MAX_LACKS_SHOWN = 3;

export interface Words {
  policy: typeof policyWords;
  rules: typeof rulesWords;
}

export function explainCaseDecision(ruling: CaseDecision, { policy, rules }: Words): string {
  switch (ruling.by) {
    case 'gate': {
      const { verdict, passedOver } = ruling;
      const why = policy.verdict(verdict);
      return passedOver ? `${why} ${rules.passedOver[passedOver.cause](code(passedOver.rule, 100))}` : why;
    }
    case 'hook':
      return rules.rulings.hook(ruling.message && code(ruling.message, 160));
    case 'hook_not_run':
      if (ruling.lacksScript) return rules.rulings.absentScript(code(ruling.hook.command, 100));
      return `${explainLack(ruling.hook, { rules })} ${rules.rulings.otherwise(code(ruling.otherwise.decision))}`;
    case 'schema':
      return ruling.message;
    case 'unknown_tool':
      return rules.rulings.unknownTool;
    case 'removal':
      return ruling.rule
        ? rules.rulings.removedByRule(code(ruling.rule.text), policy.layers[ruling.rule.layer])
        : rules.rulings.removedByFlag;
  }
}

export function explainLack(
  { command, lacks }: NonNullable<HookDecision['unknown']>,
  { rules }: Pick<Words, 'rules'>,
): string {
  const names = new Map(Object.entries(rules.lacks));
  const needs = [...new Set(lacks)]
    .slice(0, MAX_LACKS_SHOWN)
    .map((lack) => names.get(lack) ?? code(lack, 100));
  return rules.rulings.hookNotRun(code(command, 100), needs);
}

export function explainFinding(finding: Finding, { rules }: Pick<Words, 'rules'>): string {
  if (finding.kind === 'broken_json') return rules.brokenJson(rules.slips[finding.slip]);
  return rules.findings[finding.kind](code(finding.subject, 100), code(finding.other ?? '', 100));
}
