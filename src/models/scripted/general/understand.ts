import { isQuestion, withoutBan, withoutManners } from '../language/manners.ts';
import { MAX_PROMPT_LENGTH, normalised, tokensOf, withNamesQuoted } from '../language/tokens.ts';
import { commandTask } from './command-task.ts';
import { fileTask } from './file-task.ts';
import { onlyLooks, type Task } from './task.ts';
import { textTask } from './text-task.ts';

const MAX_JOINTS = 8;
const JOINT =
  /(?:[,，;；。\n]|[.?](?= )|？|&&| and\b| then\b| after that\b|然后|接着|并且|并|再| (?=[然接并再&]))+ ?/gi;
/** Asks for no more than the answer that comes anyway. */
const REPORT =
  /^(?:(?:tell|show) me(?: (?:the (?:results?|output)|what (?:it says|happens|fails|you find)|(?:if|whether) they pass))?|告诉我(?:结果|内容)?|把结果告诉我|看看结果)$/i;

/** "The output of a.txt" and "what is in a.txt" hold a verb, and still only name something. */
const NAMES_A_THING = /^(?:the|all|its|my|everything|what(?:'s| is) in)\b[^?？]*$/i;

interface Clause {
  text: string;
  task: Task;
}

/** What a prompt asks for, in order. Nothing, unless every word of it has a part in that. */
export function tasksIn(prompt: string): Task[] | undefined {
  if (prompt.length > MAX_PROMPT_LENGTH) return undefined;
  const { text, bansChanges } = withoutBan(withoutManners(normalised(prompt)));
  const clauses = jointsIn(text).length <= MAX_JOINTS ? (clausesIn(text) ?? []) : [];
  const tasks = clauses.map(({ task }) => task);
  if (tasks.length === 0 || clauses.some(borrowsOtherVerb) || tasks.some(meansMovedLines)) return undefined;
  return !bansChanges || tasks.every(onlyLooks) ? tasks : undefined;
}

/** In "Delete a.txt and line 2 of b.txt" the second clause has the first one's verb, though alone it asks to read. */
function borrowsOtherVerb({ text, task }: Clause, index: number, clauses: Clause[]): boolean {
  const before = clauses[index - 1]?.task;
  if (task.act === 'run') {
    const isBare = !/^(?:run|execute|start)\b|运行|执行|跑|启动/i.test(withoutManners(text));
    return isBare && before !== undefined && before.act !== 'run' && before.act !== 'test';
  }
  if (task.act !== 'read' && task.act !== 'list') return false;
  const hasVerb =
    !NAMES_A_THING.test(text) &&
    tokensOf(text).some(({ meaning }) => /^(?:READ|LIST|FIND|WHERE|BE)$/.test(meaning));
  if (hasVerb) return false;
  return before ? before.act !== task.act : !clauses.every((each) => onlyLooks(each.task));
}

/** Once a line is deleted, nothing says whether the numbers of those below it are the old or the new. */
function meansMovedLines(task: Task, index: number, tasks: Task[]): boolean {
  return (
    task.act === 'deleteLines' &&
    tasks
      .slice(0, index)
      .some(
        (earlier) =>
          earlier.act === 'deleteLines' &&
          earlier.path === task.path &&
          earlier.lines.from * task.lines.from > 0 &&
          (task.lines.from < 0 || task.lines.to >= earlier.lines.from),
      )
  );
}

/** `it` is the file that the clause before was about. */
function clausesIn(text: string, it?: string): Clause[] | undefined {
  for (const { start, end } of jointsIn(text)) {
    const first = taskIn(text.slice(0, start), it);
    const rest = first && clausesIn(text.slice(end), wholeFileOf(first));
    if (rest) return [{ text: text.slice(0, start), task: first }, ...rest];
  }
  if (REPORT.test(text)) return [];
  const task = taskIn(text, it);
  return task && [{ text, task }];
}

/** After a clause about a line or a word, "it" may mean that and not the file. */
function wholeFileOf(task: Task): string | undefined {
  return task.act === 'create' || (task.act === 'read' && !task.lines) ? task.path : undefined;
}

function jointsIn(text: string): { start: number; end: number }[] {
  const quotes = tokensOf(text).filter(({ kind }) => kind === 'quote');
  return [...text.matchAll(JOINT)]
    .map(({ 0: joint, index }) => ({ start: index, end: index + joint.length }))
    .filter(({ start }) => !quotes.some((quote) => quote.start < start && start < quote.end));
}

function taskIn(clause: string, it?: string): Task | undefined {
  const text = withNamesQuoted(withoutManners(clause));
  const task = fileTask(text, it) ?? textTask(text, it) ?? commandTask(text);
  return task && (onlyLooks(task) || !isQuestion(text)) ? task : undefined;
}
