export interface GitArguments {
  /** The subcommand and its arguments, as just-git takes them. */
  args: string[];
  /** From `-C`. */
  folders: string[];
  /** From `-c`. */
  config: Record<string, string>;
  isQuiet: boolean;
  /** From `diff --exit-code` or `diff --quiet`. */
  failsOnOutput: boolean;
}

/** There is no pager, colour or hook here for these to switch off. */
const WITHOUT_EFFECT = ['--no-pager', '-P', '--no-color', '--color=never', '--no-verify', '--no-ext-diff'];
const CAN_BE_QUIET = 'init commit checkout switch restore reset stash merge rm branch clean rebase'.split(
  ' ',
);
const OPTIONS_WITH_TEXT = /^(-[a-z]*m|--message)$/;
const TAKE_PATHS = ['diff', 'log', 'show', 'checkout'];
const OPTIONS_WITH_NAME = /^(-[bBn]|--(orphan|branch|grep|author|format))$/;

/** Takes out the everyday options that just-git rejects. */
export function readArguments(given: string[]): GitArguments {
  const found: GitArguments = { args: [], folders: [], config: {}, isQuiet: false, failsOnOutput: false };
  const rest = [...given];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [subcommand] = found.args;
    const canBeQuiet = CAN_BE_QUIET.includes(subcommand ?? '');
    if (word === '--') {
      found.args.push(word, ...rest.splice(0));
    } else if (!subcommand && word === '-C') {
      found.folders.push(rest.shift() ?? '');
    } else if (!subcommand && word === '-c') {
      const [key = '', ...value] = (rest.shift() ?? '').split('=');
      found.config[key] = value.join('=');
    } else if (subcommand === 'diff' && (word === '--quiet' || word === '--exit-code')) {
      found.failsOnOutput = true;
      found.isQuiet ||= word === '--quiet';
    } else if (canBeQuiet && (word === '--quiet' || /^-[a-ln-z]*q[a-z]*$/.test(word))) {
      found.isQuiet = true;
      if (word !== '--quiet' && word !== '-q') rest.unshift(word.replace('q', ''));
    } else if (!WITHOUT_EFFECT.includes(word)) {
      found.args.push(word, ...(OPTIONS_WITH_TEXT.test(word) ? rest.splice(0, 1) : []));
    }
  }
  return found;
}

/** git tells a path from a revision by itself. just-git needs `--` before it. */
export function withPathsMarked(given: string[], isPath: (word: string) => boolean): string[] {
  if (!TAKE_PATHS.includes(given[0] ?? '')) return given;
  const first = given.findIndex(
    (word, index) => index > 0 && !OPTIONS_WITH_NAME.test(given[index - 1] ?? '') && isPath(word),
  );
  return first < 0 || given.includes('--') ? given : given.toSpliced(first, 0, '--');
}
