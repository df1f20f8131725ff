import { structuredPatch } from 'diff';
import { appendTo } from '../json.ts';
import type { Step, Transcript } from '../model.ts';
import { countUpTo, stepsOf } from '../steps-by-kind.ts';
import { contentAfter, contentBefore, UNKNOWN, type FileContent } from './file-content.ts';
import { factsOf, type FileFact } from './file-facts.ts';
import { fullPath, relativePath } from './paths.ts';
import { primitiveOf } from './primitives.ts';

const CHECKPOINT_EVERY = 32;
const MAX_DIFF_LINES = 2000;

export interface FileInfo {
  path: string;
  /** From the project's folder, where the file lies in it. */
  name: string;
  status: 'not_seen' | 'seen' | 'changed' | 'deleted';
  /** The latest step that showed something of it. */
  seq: number;
  /** A command has run since then, or that step was rewound. Either may have changed the file unseen. */
  mayBeStale: boolean;
}

export interface FileEdit {
  path: string;
  before: FileContent;
  after: FileContent;
  /** Lines start with a space, `-` or `+`. The starts are absent where the place in the file is unknown. */
  hunks: { oldStart?: number; newStart?: number; lines: string[] }[];
}

export interface ChangedFile {
  /** From the project's folder, where the file lies in it. */
  path: string;
  /** Its first change. */
  seq: number;
  edits: number;
  isDeleted: boolean;
}

interface Touch {
  seq: number;
  fact: FileFact;
  status: FileInfo['status'];
  /** The content after it, kept now and then so that a lookup replays few touches. */
  checkpoint?: FileContent;
}

/** The index of the last touch at or before a step, or -1. */
const lastAt = (touches: readonly Touch[], seq: number): number => countUpTo(touches, seq) - 1;

function settlesContent(fact: FileFact): boolean {
  return fact.op === 'edit' ? fact.original !== undefined : fact.op !== 'read';
}

/** Files as far as the transcript shows them. Steps are looked at, and contents worked out, only when asked for. */
export class FileHistory {
  private readonly touches = new Map<string, Touch[]>();
  private readonly pathsByStep = new Map<number, string[]>();
  /** The steps after which a file may have changed unseen. */
  private readonly commands: Step[] = [];
  /** The steps record every change, as those of a run file do. */
  private readonly isExact: boolean;
  private readonly telling: readonly Step[];
  private notedSteps = 0;

  constructor(private readonly transcript: Transcript) {
    const { steps } = transcript;
    this.isExact = steps.some(({ changes }) => changes);
    this.telling = this.isExact ? steps : stepsOf(transcript, 'result', 'command');
  }

  list(seq: number): FileInfo[] {
    this.noteUpTo(seq);
    return [...this.touches.keys()].flatMap((path) => this.info(path, seq) ?? []);
  }

  /** Over the whole transcript, the most edited first. */
  changed(): ChangedFile[] {
    this.noteUpTo(Infinity);
    const files = [...this.touches].flatMap(([path, touches]): ChangedFile[] => {
      const edits = touches.filter(({ fact, status }) => fact.op !== 'read' && status !== 'not_seen');
      if (!edits[0]) return [];
      const name = relativePath(path, this.transcript.cwd) ?? path;
      return [
        {
          path: name,
          seq: edits[0].seq,
          edits: edits.length,
          isDeleted: touches.at(-1)?.status === 'deleted',
        },
      ];
    });
    return files.sort((a, b) => b.edits - a.edits);
  }

  info(path: string, seq: number): FileInfo | undefined {
    this.noteUpTo(seq);
    const touches = this.touches.get(path) ?? [];
    const touch = touches[lastAt(touches, seq)];
    if (!touch) return undefined;
    const { steps, cwd } = this.transcript;
    const wasRewound = steps[touch.seq]?.abandoned === true && !steps[seq]?.abandoned;
    const mayBeStale = wasRewound || countUpTo(this.commands, seq) > countUpTo(this.commands, touch.seq);
    return { path, name: relativePath(path, cwd) ?? path, status: touch.status, seq: touch.seq, mayBeStale };
  }

  content(path: string, seq: number): FileContent {
    this.noteUpTo(seq);
    const touches = this.touches.get(path) ?? [];
    const last = lastAt(touches, seq);
    let first = Math.max(last, 0);
    while (first > 0 && !touches[first]?.checkpoint && !settlesContent((touches[first] as Touch).fact))
      first--;
    let content = UNKNOWN;
    for (const [offset, touch] of touches.slice(first, last + 1).entries()) {
      content = touch.checkpoint ?? contentAfter(content, touch.fact);
      if (offset > 0 && offset % CHECKPOINT_EVERY === 0) touch.checkpoint = content;
    }
    return content;
  }

  hasEdits(seq: number): boolean {
    this.noteUpTo(seq);
    return this.pathsByStep.has(seq);
  }

  edits(seq: number): FileEdit[] {
    this.noteUpTo(seq);
    return [...new Set(this.pathsByStep.get(seq))].map((path) => {
      const touches = this.touches.get(path) ?? [];
      const index = lastAt(touches, seq);
      const { fact } = touches[index] as Touch;
      const isNew = index === 0 && this.transcript.steps[seq]?.changes !== undefined;
      const before = contentBefore(
        this.content(path, seq - 1),
        isNew && fact.op === 'write' ? { ...fact, created: true } : fact,
      );
      const after = this.content(path, seq);
      return { path, before, after, hunks: hunksOf(fact, before, after) };
    });
  }

  private noteUpTo(seq: number): void {
    const { transcript, telling, isExact } = this;
    for (let step; (step = telling[this.notedSteps]) && step.seq <= seq; this.notedSteps++) {
      if (!isExact && this.ranCommand(step)) this.commands.push(step);
      for (const fact of factsOf(transcript, step, isExact)) this.note(fact, step);
    }
  }

  private note(fact: FileFact, { seq, kind }: Step): void {
    const path = fullPath(fact.path, this.transcript.cwd);
    const wasChanged = this.touches.get(path)?.at(-1)?.status === 'changed';
    const status =
      kind === 'session'
        ? 'not_seen'
        : fact.op === 'delete'
          ? 'deleted'
          : fact.op === 'read' && !wasChanged
            ? 'seen'
            : 'changed';
    appendTo(this.touches, path, { seq, fact, status });
    if (fact.op !== 'read' && kind !== 'session') appendTo(this.pathsByStep, seq, path);
  }

  private ranCommand(step: Step): boolean {
    if (step.kind === 'command') return step.text.startsWith('!');
    if (step.kind !== 'result' || (step.failure ?? 'failed') !== 'failed') return false;
    const call = this.transcript.steps[step.call ?? -1];
    return call?.kind === 'call' && primitiveOf(call.block) === 'execute';
  }
}

function hunksOf(fact: FileFact, before: FileContent, after: FileContent): FileEdit['hunks'] {
  const textOf = ({ parts }: FileContent): string => parts[0]?.text ?? '';
  if (before.complete && (after.complete || fact.op === 'delete')) return diff(textOf(before), textOf(after));
  const pairs = fact.op === 'edit' ? fact.replacements : [{ from: '', to: textOf(after) }];
  const asLines = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);
  return pairs.flatMap(({ from, to }) => diff(asLines(from), asLines(to))).map(({ lines }) => ({ lines }));
}

function diff(before: string, after: string): FileEdit['hunks'] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_DIFF_LINES });
  if (patch)
    return patch.hunks.map(({ oldStart, newStart, lines }) => ({
      oldStart,
      newStart,
      lines: lines.filter((line) => !line.startsWith('\\')),
    }));
  // Too different to match line by line in good time.
  const marked = (mark: string, text: string): string[] =>
    text ? text.split('\n').map((line) => mark + line) : [];
  return [{ oldStart: 1, newStart: 1, lines: [...marked('-', before), ...marked('+', after)] }];
}
