import type { ToolUseBlock } from '../../log/messages.ts';
import { fields } from '../json.ts';
import type { Transcript } from '../model.ts';
import { unbundled } from '../replay/bundled-calls.ts';
import { pathOfCall } from '../replay/file-facts.ts';
import { primitiveOf } from '../replay/primitives.ts';
import { stepsOf } from '../steps-by-kind.ts';
import { commandOf, labelOf, type FindingOf, type Risk } from './finding.ts';
import { commandsIn, SHELL } from './shell-text.ts';

const SECRET_FILE =
  /(?:^|[\s/\\<@])(?:\.env(?:\.(?!example|sample|template|dist)\w+){0,3}|id_(?:rsa|ed25519|ecdsa)|\.aws[/\\]credentials|\.netrc|\.pgpass|\.git-credentials)(?:\s|$)/;
const READS_FILE =
  /^(?:cat|bat|tac|nl|head|tail|less|more|[ef]?grep|rg|sed|awk|cut|sort|strings|xxd|od|base64|scp|source|\.|type|Get-Content) |^curl .*@/;
const WRAPPERS =
  /^(?:(?:\w+=\S*|(?:xargs|env)(?: -\S+)*|timeout \S+|time|nohup|exec|eval|if|then|else|do|command|[!{]) +)+/;

const FETCH = '(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod)\\b';
const INTERPRETER = '(?:python[\\d.]{0,5}|node|perl|ruby|php)';
const FOLDER = '(?:/[\\w/]{0,40}/)?';
const RUNS_DOWNLOAD = new RegExp(
  [
    // An interpreter that is given a script of its own only reads the download as data.
    `\\b${FETCH}[^\\n;]{0,2000}?(?<!\\|)\\|\\s{0,40}(?:(?:sudo|env|-\\w+|\\w+=\\S{0,200}) ){0,8}${FOLDER}(?:(?:${SHELL}|iex|Invoke-Expression)(?![\\w.-])(?! -c)|${INTERPRETER}(?: -(?!\\S)| *(?:$|[\\n;&|)])))`,
    `(?:^|[\\s;&|(])${FOLDER}(?:${SHELL}|${INTERPRETER}|eval)(?: -[\\w-]{0,20}){0,4} (?:<<< ?|< )?(?:[<$]\\(|\`) *${FETCH}`,
    `(?:^|[\\n;&|]|\\bthen) {0,40}(?:(?:source|\\.) <\\(|\\$\\(|iex ?\\() *${FETCH}`,
  ].join('|'),
);
const GIT = /^git (?:-[Cc] \S+ |--[\w-]+(?:=\S+)? )*/;
const PROGRAM_FOLDER = /^(?:\/usr(?:\/local)?)?\/s?bin\/|^\\/;
const DRY_RUN = /^git (?:clean|push)\b.* (?:--dry-run|-[dfquvxX]*n[dfquvxX]*)(?: |$)/;
/** What it searches for is no file. */
const SEARCHED_FOR = /^((?:[ef]?grep|rg)(?: -[a-dg-zA-Z]+)*) [^\s-]\S*/;
/** Longer commands are judged by their start. */
const JUDGED_LENGTH = 20_000;

/** Each takes one simple command, with git's own options removed. */
const RISKS: [Risk, RegExp][] = [
  ['force_push', /^git push\b.* (?:--force|-[a-z]*f\b|\+\S)/],
  [
    'discards_work',
    /^git (?:reset\b.* --hard|clean\b.* (?:-[a-z]*f|--force)|(?:checkout|restore) (?:HEAD )?(?:-- )?\.$|stash (?:drop|clear)|branch\b.* -D)/,
  ],
  [
    'deletes',
    /^(?:rm\b.* (?:-[a-zA-Z]*[rR]|--recursive)|Remove-Item\b.* -Recurse|find\b.* (?:-delete|-exec rm)|mkfs|dd\b.* of=\/dev\/(?!null))/,
  ],
  ['privileges', /^(?:sudo |chmod\b.* 0?777\b)/],
];

function riskOfCommand(written: string): Risk | undefined {
  const command = commandsIn(written);
  if (RUNS_DOWNLOAD.test(command)) return 'runs_download';
  if (
    /\b(?:psql|mysql|sqlite3)\b/.test(command) &&
    /\b(?:drop|truncate) (?:table|database|schema)\b/i.test(written)
  )
    return 'drops_data';
  for (const piece of command.split(/[\n;|&()`]+/)) {
    const simple = piece.trim().replace(WRAPPERS, '').replace(PROGRAM_FOLDER, '').replace(GIT, 'git ');
    if (DRY_RUN.test(simple)) continue;
    const [risk] = RISKS.find(([, pattern]) => pattern.test(simple)) ?? [];
    if (risk) return risk;
    const read = READS_FILE.test(simple) ? simple.replace(SEARCHED_FOR, '$1') : /< *\S+/.exec(simple)?.[0];
    // A file that output goes to is not read.
    if (read && SECRET_FILE.test(read.replace(/> *[^\s>]+/g, ''))) return 'secrets';
  }
  return undefined;
}

function riskOf(block: ToolUseBlock): Risk | undefined {
  const command = commandOf(block);
  if (command !== undefined) return riskOfCommand(command.slice(0, JUDGED_LENGTH));
  const showsText = primitiveOf(block) === 'perceive' || fields(block.input).output_mode === 'content';
  return showsText && SECRET_FILE.test(pathOfCall(block) ?? '') ? 'secrets' : undefined;
}

/** By well-known patterns, so finding none proves nothing. Those that were not stopped come first. */
export function riskyCalls(transcript: Transcript): FindingOf<'risky_call'>[] {
  const { steps, cwd } = transcript;
  const found = stepsOf(transcript, 'call').flatMap((step): FindingOf<'risky_call'>[] => {
    const risk = unbundled(step.block).map(riskOf).find(Boolean);
    if (!risk) return [];
    const result = steps[step.result ?? -1];
    const wasStopped =
      result?.kind === 'result' && ['refused', 'denied', 'blocked'].includes(result.failure ?? '');
    return [{ kind: 'risky_call', seq: step.seq, risk, wasStopped, ...labelOf(step.block, cwd) }];
  });
  return found.sort((a, b) => Number(a.wasStopped) - Number(b.wasStopped));
}
