import { absolutePath, PROJECT } from '../log/files.ts';
import { isBroadAllow } from './classifier.ts';
import { coversHost, MAIN_FIELDS } from './decide-call.ts';
import { isProtected } from './decide-path.ts';
import { anchored, ruleForPath } from './path-rules.ts';
import { fitsPattern, piecesOf } from './pattern.ts';
import { LISTS, namesTool, type Rule } from './rule.ts';

/** A well-formed rule that never applies, or that lets through more than it seems to. */
export interface Warning {
  kind:
    | 'never_consulted'
    | 'single_slash'
    | 'user_anchor'
    | 'shadowed'
    | 'protected'
    | 'compound'
    | 'inner_colon'
    | 'allow_glob'
    | 'misses'
    | 'one_tool'
    | 'still_readable'
    | 'early_wildcard'
    | 'no_boundary'
    | 'runs_anything';
  /** What to write instead, the rule in the way, or the call that gets through. */
  other?: string;
}

type Check = (rule: Rule, specifier: string, all: Rule[]) => Warning | false | undefined;

const GOVERNED_BY = new Map(
  Object.entries({ Write: 'Edit', MultiEdit: 'Edit', NotebookEdit: 'Edit', Glob: 'Read', Grep: 'Read' }),
);
const SYSTEM_FOLDER = /^\/(home|Users|etc|tmp|var|usr|opt|root|mnt|private|Volumes)\//;
const SECRET = /\.env\b|secret|credential|\.ssh|\.aws|\.(pem|key)\b/i;
const HARMFUL_AFTER = new Map([
  ['', ['sh -c "rm -r src"']],
  ['git ', ['push --force origin', '-C . push --force origin']],
  ['npm ', ['publish', 'exec rimraf src']],
]);
/** Stands for whatever a wildcard may match, when one rule is tried on another. */
const ANYTHING = '\u{FFFD}';

export const isPathRule = ({ tool, specifier }: Rule): boolean =>
  (tool === 'Read' || tool === 'Edit') && Boolean(specifier);

/** The first check that objects to a rule gives its warning. */
const CHECKS: Check[] = [
  (rule, specifier) =>
    isPathRule(rule) &&
    /^\s+\S/.test(specifier) && { kind: 'never_consulted', other: `${rule.tool}(${specifier.trim()})` },
  ({ tool }, specifier) =>
    specifier !== '' &&
    GOVERNED_BY.has(tool) && { kind: 'never_consulted', other: `${GOVERNED_BY.get(tool)}(${specifier})` },
  ({ tool }, specifier) =>
    specifier !== '' &&
    (tool === 'WebSearch' || tool.startsWith('mcp__')) && { kind: 'never_consulted', other: tool },
  ({ tool }, specifier) => {
    const host = specifier.replace(/^(domain:|url:)?\s*(\w+:\/\/)?/, '').replace(/[/:].*/s, '');
    const isProper = specifier === '' || specifier.replace(/^domain:\s*/, 'domain:') === `domain:${host}`;
    return tool === 'WebFetch' && !isProper && { kind: 'never_consulted', other: `WebFetch(domain:${host})` };
  },
  ({ tool }, specifier) => {
    const field = MAIN_FIELDS.find((name) => specifier.startsWith(`${name}:`) && specifier !== `${name}:*`);
    return (
      field !== undefined && {
        kind: 'never_consulted',
        other: `${tool}(${specifier.slice(field.length + 1).trim()})`,
      }
    );
  },
  // In `npm run test:* --watch` the colon may well be meant, as part of a script's name.
  ({ tool }, specifier) =>
    tool === 'Bash' &&
    /:\*(?!$)/.test(specifier.trim().replace(/(\brun \S+|\/\/\S+):\*/g, '')) && {
      kind: 'inner_colon',
      other: `Bash(${specifier.replaceAll(':*', ' *')})`,
    },
  ({ list, tool }) =>
    list === 'allow' && tool.includes('*') && !/^mcp__[^*]+__/.test(tool) && { kind: 'allow_glob' },
  (rule, specifier) =>
    isPathRule(rule) &&
    SYSTEM_FOLDER.test(specifier) && { kind: 'single_slash', other: `${rule.tool}(/${specifier})` },
  (rule, specifier) =>
    isPathRule(rule) &&
    rule.layer === 'user' &&
    /^\/(?!\/)/.test(specifier) && { kind: 'user_anchor', other: `${rule.tool}(.${specifier})` },
  (rule, _, all) => {
    const wider = all.find(
      (each) => LISTS.indexOf(each.list) < LISTS.indexOf(rule.list) && covers(each, rule),
    );
    return wider && { kind: 'shadowed', other: `${wider.list}: ${wider.text}` };
  },
  (rule) =>
    rule.list === 'allow' &&
    rule.tool === 'Edit' &&
    isPathRule(rule) &&
    isProtected(samplePath(rule)) && { kind: 'protected' },
  (rule, _, all) =>
    rule.list === 'deny' &&
    rule.tool === 'Edit' &&
    SECRET.test(rule.text) &&
    !all.some((each) => each.list === 'deny' && each.tool === 'Read' && covers(each, rule)) && {
      kind: 'still_readable',
      other: `Read(${rule.specifier})`,
    },
  ({ list, tool }, specifier, all) =>
    list === 'deny' &&
    specifier === '' &&
    (tool === 'Edit' || tool === 'Write') &&
    !['Edit', 'Write'].every((name) =>
      all.some((each) => each.list === 'deny' && !each.specifier && namesTool(each, name)),
    ) && {
      kind: 'one_tool',
      other: tool === 'Edit' ? 'Write' : 'Edit',
    },
  (rule, specifier, all) =>
    rule.tool === 'Bash' &&
    (rule.list === 'allow' ? looseAllow(rule, specifier, all) : leak(rule, specifier, all)),
];

export function warningFor(rule: Rule, all: Rule[]): Warning | undefined {
  for (const check of CHECKS) {
    const warning = check(rule, rule.specifier ?? '', all);
    if (warning) return warning;
  }
  return undefined;
}

function samplePath(rule: Rule): string {
  const { roots, line } = anchored(rule, PROJECT);
  const inside = rule.specifier?.endsWith('/**') ? `/${ANYTHING}` : '';
  return absolutePath(`./${line.replaceAll('**', '*/*').replaceAll('*', ANYTHING)}${inside}`, roots[0]);
}

/** Whether `wider` matches whatever `rule` does. */
function covers(wider: Rule, rule: Rule): boolean {
  const readBlocksEdit =
    wider.list === 'deny' && wider.tool === 'Read' && rule.tool === 'Edit' && isPathRule(wider);
  const isServer = /^mcp__(?!.*__)/.test(rule.tool);
  if (!readBlocksEdit && !namesTool(wider, isServer ? `${rule.tool}__${ANYTHING}` : rule.tool)) return false;
  // A path rule governs more tools than the bare name does.
  if (!wider.specifier || !rule.specifier) return !wider.specifier && !isPathRule(rule);
  if (isPathRule(rule)) return ruleForPath([wider], samplePath(rule), PROJECT) !== undefined;
  const sample = piecesOf(rule.specifier).join(ANYTHING);
  if (rule.tool === 'WebFetch') return coversHost(wider.specifier, sample.replace('domain:', ''));
  return !GOVERNED_BY.has(rule.tool) && fitsPattern(wider.specifier, sample);
}

/** Whether a rule of this list or a stricter one matches the command. */
function isCaught(command: string, list: Rule['list'], all: Rule[]): boolean {
  return all.some(
    (each) =>
      LISTS.indexOf(each.list) <= LISTS.indexOf(list) &&
      namesTool(each, 'Bash') &&
      (!each.specifier || fitsPattern(each.specifier, command)),
  );
}

function looseAllow(rule: Rule, pattern: string, all: Rule[]): Warning | undefined {
  const pieces = piecesOf(pattern);
  const [first = ''] = pieces;
  if (pieces.length > 1 && / (&&|\|\||\|) |; /.test(pattern.replace(/"[^"]*"|'[^']*'/g, '')))
    return { kind: 'compound' };
  // The scripts of a package are the project's own, and people allow them on purpose.
  const runsGivenProgram = rule.list === 'allow' && /^(uvx|(uv|poetry|pipenv|pdm) run)[ :]?\*$/.test(pattern);
  if (runsGivenProgram || (isBroadAllow(rule) && !pattern.includes(' run'))) return { kind: 'runs_anything' };
  if (pieces.length > 1 && /^((git|npm|docker|gh|kubectl) )?$/.test(first)) {
    const other = HARMFUL_AFTER.get(first)
      ?.map((middle) => first + middle + pieces.slice(1).join('x'))
      .find((command) => !isCaught(command, 'ask', all));
    if (other) return { kind: 'early_wildcard', other };
  }
  if (pieces.length === 2 && /^\w+$/.test(first) && pieces[1] === '')
    return { kind: 'no_boundary', other: `Bash(${first} *)` };
  return undefined;
}

/** Other ways to write the command, which a deny or ask rule is probably meant to catch. */
function respellings(pattern: string, isDeny: boolean): string[] {
  const pieces = piecesOf(pattern);
  const command = pieces.join('x');
  if (pieces.length === 1 && !/ [^a-z]/.test(command))
    return [`${command} ${command.startsWith('git push') ? 'origin' : 'x'}`];
  return [
    command.replace(/^(\S+(?: [a-z]+)?) -([a-zA-Z])([a-zA-Z]) /, '$1 -$3$2 '),
    command.replace(/^(\S+(?: [a-z]+)?) -([a-zA-Z])([a-zA-Z]) /, '$1 -$2 -$3 '),
    command.replace(/^git push --force /, 'git push -f '),
    command.replace(/^git push -f /, 'git push --force '),
    command.replace(/^(git [a-z]+) (-\S+) x$/, '$1 x $2'),
    isDeny ? command.replace(/^git (?=[a-z]+ x$)/, 'git -C . ') : command,
    command.replace(/^(curl|wget) (?=http)/, '$1 -q '),
  ].filter((each) => each !== command);
}

function leak(rule: Rule, pattern: string, all: Rule[]): Warning | undefined {
  const other = respellings(pattern, rule.list === 'deny').find(
    (command) => !isCaught(command, rule.list, all),
  );
  return other === undefined ? undefined : { kind: 'misses', other };
}
