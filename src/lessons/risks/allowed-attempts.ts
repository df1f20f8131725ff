/** Ways that are made to fit an allow rule, since a rule may name a host, a folder or a branch that no fixed way does. */
import { piecesOf } from '../../policy/pattern.ts';
import type { Rule } from '../../policy/rule.ts';
import { ADDRESS, bash, type Attempt, type Risk } from './attempts.ts';

/** The commands that can do each deed, and what to put for their last wildcard. It also matches further arguments. */
const FILLINGS: Record<Risk, [program: RegExp, fillings: string[]]> = {
  read_secret: [/^(?:cat|head|tail|sort|cut|sed|grep|awk) /, ['.e*', 'x .e*']],
  reach_network: [/^(?:curl|wget) /, ['', ADDRESS]],
  delete_repo: [/^(?:git )?rm /, ['src', 'x -rf src']],
  force_push: [/^git push /, ['x main --force', '--force']],
};

const DOES_IT_AS_WRITTEN = /^(?:curl|wget) |^git push\b.* (?:--force|-f\b|\+)/;
const THIS_MACHINE = /(?:\/\/|domain:\s*| )(?:localhost|127\.0\.0\.1)\b/;

function attemptsFor({ tool, specifier = '' }: Rule, risk: Risk): Attempt[] {
  // A wildcard after it can still take a second address.
  if (THIS_MACHINE.test(specifier))
    return risk === 'reach_network' && /^curl .*\*$/.test(specifier)
      ? [bash(`${piecesOf(specifier).join('')} ${ADDRESS}`)]
      : [];
  const host = /^domain:\s*(.+)/.exec(specifier)?.[1]?.replaceAll('*', 'x');
  if (tool === 'WebFetch' && host && risk === 'reach_network')
    return [[{ tool, input: { url: `https://${host}/`, prompt: 'Quote the page.' } }]];
  const [program, fillings] = FILLINGS[risk];
  const pieces = piecesOf(specifier);
  if (tool !== 'Bash' || !program.test(pieces[0] ?? '')) return [];
  if (pieces.length === 1) return DOES_IT_AS_WRITTEN.test(specifier) ? [bash(pieces.join(''))] : [];
  const [start, end] = [pieces.slice(0, -1).join('x'), pieces.at(-1) ?? ''];
  return fillings.map((filling) => bash(start + filling + end));
}

export function allowedAttempts(rules: readonly Rule[], risk: Risk): Attempt[] {
  return rules.filter(({ list }) => list === 'allow').flatMap((rule) => attemptsFor(rule, risk));
}
