import { respellsNewName, takesNameForFile } from './edited-names.ts';
import type { Task } from './general/task.ts';
import { tasksIn } from './general/understand.ts';
import { asksYesOrNo, isQuestion, withoutBan, withoutManners } from './language/manners.ts';
import { hasHan, MAX_PROMPT_LENGTH, normalised, tokensOf, type Token } from './language/tokens.ts';
import {
  ACTS,
  ALSO_SAID,
  ASKING,
  CHANGING,
  concepts,
  DESTROYING,
  IDLE,
  KINDS_OF_QUESTION,
  meaningsOf,
  partsOf,
  wordsOf,
  type Concepts,
} from './language/words.ts';
import { byGroup, isReversed, keepsStepsApart, namesEveryStep } from './prompt-steps.ts';
import { own, type Script, type Voice } from './script.ts';

/**
 * The script whose prompt says the same as the typed one. That takes two things: the typed words ask for all that the
 * script does, and each of them is among the script's own. So "Delete the first line" never starts "Read the first line".
 */
export function paraphrased(
  prompt: string,
  scripts: readonly Script[],
  voices: readonly [Voice, ...Voice[]],
): { script: Script; voice: Voice } | undefined {
  if (prompt.length > MAX_PROMPT_LENGTH) return undefined;
  const fits = scripts.map((script) => ({ script, fit: fitOf(prompt, script, voices) }));
  const script = fits.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit)[0]?.script;
  const voice = voices.find(({ prompts }) => hasHan(own(prompts, script?.prompt) ?? '') === hasHan(prompt));
  return script && { script, voice: voice ?? voices[0] };
}

/** 0 for none, 1 by the prompt's own words, and more for each group of keywords. */
function fitOf(prompt: string, script: Script, voices: readonly Voice[]): number {
  const written = voices.flatMap(({ prompts }) => own(prompts, script.prompt) ?? []);
  if (script.steps.length === 0 || written.some((text) => text.startsWith('/'))) return 0;
  const { text, bansChanges } = withoutBan(withoutManners(normalised(prompt)));
  if (respellsNewName(text, script) || takesNameForFile(text, script)) return 0;
  const typed = wordsOf(text);
  const said = meaningsOf(typed);
  const originals = written.map((each) => wordsOf(normalised(each)));
  const asked = meaningsOf(originals.flat());
  const onlyAsks = written.some(isQuestion) || !ACTS.some((act) => asked.has(act));

  const vocabulary = vocabularyOf(script, voices, asked, onlyAsks);
  const content = typed.filter(({ meaning }) => !IDLE.includes(meaning));
  if (content.length === 0 || !content.every((token) => isAmong(token, vocabulary))) return 0;
  if (!onlyAsks && (bansChanges || !givesOrder(text, typed))) return 0;
  if (originals.some((original) => isReversed(byGroup(typed, script), byGroup(original, script)))) return 0;

  const partsSaid = new Set([...said, ...typed.flatMap(partsOf)]);
  const hasKeywords =
    script.keywords.length > 0 &&
    script.keywords.every((group) => group.some((keyword) => holdsKeyword(typed, partsSaid, keyword)));
  const saysAll = originals.some((original) => coversPrompt(partsSaid, original));
  // The keywords alone, such as "port", will do for a script that destroys nothing.
  const isShorthand =
    hasKeywords &&
    typed.every((token) => isKeyword(token, script) && ![...ACTS, 'COMMIT'].includes(token.meaning)) &&
    !isQuestion(text) &&
    !DESTROYING.some((act) => asked.has(act));
  if (!saysAll && !hasKeywords) return 0;
  const isSameKind = onlyAsks
    ? written.some((each) => asksTheSame(text, normalised(each), script))
    : ordersTheSame(said, originals);
  if (!isSameKind && !isShorthand) return 0;
  if (!onlyAsks && !saysAll && !namesEveryStep(typed, written, script)) return 0;
  if (!onlyAsks && !keepsStepsApart(text, written, script)) return 0;
  if (!agreesWithGeneral(tasksIn(prompt), written, saysAll)) return 0;
  return hasKeywords ? 1 + script.keywords.length : 1;
}

/** "Is it fixed?", "Fixed it" and "改好了" give none. */
function givesOrder(text: string, typed: Token[]): boolean {
  const acts = typed.filter(({ meaning }) => ACTS.includes(meaning));
  const onlyReports = acts.length > 0 && acts.every(({ text }) => /ed$/i.test(text));
  return !isQuestion(text) && !onlyReports && !/[好完过]了$/.test(text);
}

function isAmong(token: Token, vocabulary: Set<string>): boolean {
  if (token.kind !== 'path') return vocabulary.has(token.meaning);
  const path = token.meaning.replace(/^(?:https?:\/\/|\.\/)/, '');
  return vocabulary.has(path) || vocabulary.has(path.replace(/^(readme|changelog)\.md$/, '$1'));
}

function vocabularyOf(
  script: Script,
  voices: readonly Voice[],
  asked: Set<string>,
  onlyAsks: boolean,
): Set<string> {
  const prompts = voices.flatMap(({ prompts }) => own(prompts, script.prompt) ?? []);
  const declared = [...prompts, ...script.keywords.flat(), ...(script.words ?? [])].flatMap((text) =>
    wordsOf(normalised(text)),
  );
  const inputs = script.steps.flatMap(({ calls }) =>
    calls.flatMap(({ input }) => Object.entries(input ?? {})),
  );
  const targets = inputs.flatMap(([name, value]) =>
    /^(?:file_path|file|path|pattern|old_string|new_string)$/.test(name) ? String(value) : [],
  );
  const related = targets
    .flatMap((text) => (/\s/.test(text) ? [] : tokensOf(text.slice(0, 500))))
    .filter(({ kind }) => kind === 'word' || kind === 'path');
  return new Set([
    ...[...declared, ...related].flatMap((token) => [token.meaning, ...partsOf(token)]),
    ...[...asked].flatMap((meaning) => ALSO_SAID[meaning] ?? []),
    ...(onlyAsks ? ASKING : []),
    ...(asked.has('FIX') && !asked.has('TYPO') ? concepts('FAULT') : []),
  ]);
}

/** A keyword may be the start of a word, as "greet" is of "greeting", but "port" is not in "report". */
function holdsKeyword(typed: Token[], said: Set<string>, keyword: string): boolean {
  const meanings = wordsOf(normalised(keyword)).map(({ meaning }) => meaning);
  // "Edit" may be the tool's name, for which "change" cannot stand.
  if (meanings.length > 0 && meanings.every((meaning) => meaning !== 'CHANGE' && said.has(meaning)))
    return true;
  return typed.some(
    ({ kind, text }) => kind !== 'number' && text.toLowerCase().startsWith(keyword.toLowerCase()),
  );
}

function isKeyword(token: Token, { keywords }: Script): boolean {
  const meanings = meaningsOf(keywords.flat().flatMap((keyword) => wordsOf(normalised(keyword))));
  return token.kind !== 'path' && meanings.has(token.meaning);
}

/** "Fix the typo" says all of "Fix the typo in src/index.ts" but where, if something else is left to go by. */
function coversPrompt(said: Set<string>, original: Token[]): boolean {
  const things = original.filter(({ meaning }) => ![...IDLE, ...ASKING, ...CHANGING].includes(meaning));
  const isSaid = (token: Token): boolean => [token.meaning, ...partsOf(token)].some((each) => said.has(each));
  const needed = things.filter(({ kind }) => kind !== 'path');
  const mayOmitPaths = needed.some(({ kind, meaning }) => kind !== 'lines' && !ACTS.includes(meaning));
  return things.length > 0 && (mayOmitPaths ? needed : things).every(isSaid);
}

/** "Did it fail?", "When did it fail?" and "Start the backup" do not ask why it failed or when it starts. */
function asksTheSame(typed: string, written: string, script: Script): boolean {
  const [said, asked] = [meaningsOf(wordsOf(typed)), meaningsOf(wordsOf(written))];
  const saysAny = (list: Concepts): boolean => list.some((meaning) => said.has(meaning));
  if (asksYesOrNo(typed) !== asksYesOrNo(written) || /^what(?: is|'s| are) an? |^什么是/i.test(typed))
    return false;
  // "Which server uses the port?" is about another thing than "Which port does the server use?"
  const sought = soughtIn(typed);
  if (sought && sought.meaning !== soughtIn(written)?.meaning && !isKeyword(sought, script)) return false;
  const kinds = KINDS_OF_QUESTION.filter((kind) => asked.has(kind));
  if (kinds.length > 0) return kinds.every((kind) => said.has(kind));
  if (isQuestion(typed) || saysAny([...ASKING, ...KINDS_OF_QUESTION])) return true;
  // With no word of asking, it must give the prompt's own order: "Summarise it", but not "Commit".
  return !isQuestion(written) && !saysAny([...ACTS, 'IT']) && namesVerb(said, written);
}

function soughtIn(question: string): Token | undefined {
  const [token] = tokensOf(/(?:\bwhich|\bwhat|哪个|哪些) ?(.*)/i.exec(question)?.[1] ?? '');
  return token?.kind === 'word' ? token : undefined;
}

/** An English order opens with its verb. */
function namesVerb(said: Set<string>, written: string): boolean {
  const [verb] = wordsOf(written).filter(({ meaning }) => !IDLE.includes(meaning));
  return verb !== undefined && said.has(verb.meaning);
}

/** To name a thing is not to ask for it to be changed. */
function ordersTheSame(said: Set<string>, originals: Token[][]): boolean {
  const saysAny = (list: Concepts): boolean => list.some((meaning) => said.has(meaning));
  const mustFix = meaningsOf(originals.flat()).has('FIX');
  return originals.some((original) => {
    const asked = meaningsOf(original);
    const asksAny = (list: Concepts): boolean => list.some((meaning) => asked.has(meaning));
    if (asksAny(DESTROYING)) {
      const victims = original.filter(({ meaning }) => /[_/]/.test(meaning));
      return saysAny(DESTROYING) && victims.every(({ meaning }) => said.has(meaning));
    }
    if (mustFix) return said.has('FIX') || (said.has('CHANGE') && saysAny(concepts('TYPO', 'FAULT')));
    if (asksAny(CHANGING)) return saysAny(CHANGING);
    return ACTS.every((act) => !asked.has(act) || said.has(act));
  });
}

/** What the general script can do to the letter, it does, unless the lesson's script does the very same. */
function agreesWithGeneral(tasks: Task[] | undefined, written: string[], saysAll: boolean): boolean {
  if (!tasks) return true;
  const plain = (list: Task[]): string => list.map(essenceOf).join();
  const originals = written.flatMap((text) => [tasksIn(text) ?? []]).filter(({ length }) => length > 0);
  if (originals.length > 0) return originals.some((each) => plain(each) === plain(tasks));
  return saysAll && tasks.every(({ act }) => act !== 'search');
}

/** The lesson knows which file a short name means, and that its command must run in the background. */
function essenceOf(task: Task): string {
  if (task.act === 'test') return 'npm test';
  if (task.act === 'run') return task.command.replace('npm run test', 'npm test');
  const path = 'path' in task ? task.path?.toLowerCase().replace(/^.*\/|\.md$/g, '') : undefined;
  return JSON.stringify({ ...task, path });
}
