/** What is too large or too slow to be in every frame, and is worked out only for the panel that is open. */
import type { Api } from '../log/events.ts';

/** A line of a file or a diff. It has a number only where its place is known. */
export interface CodeLine {
  number?: number;
  sign?: '+' | '−';
  pieces: { text: string; isChanged?: boolean }[];
}

/** A line, or a stretch that is not shown, with the words that stand in its place. */
export type CodeRow = CodeLine | { gap: string; isUnknown?: boolean };

/** A file's content, or with `before` a change to it. */
export interface Code {
  caption: string;
  /** Only where all of it is known. */
  text?: string;
  before?: string;
  /** The first and last line that this step read. */
  readLines?: [number, number];
  /** Without them, the rows follow from the texts. */
  rows?: CodeRow[];
}

export interface FileView {
  path: string;
  name: string;
  /** Said where there is no content to show. */
  remark?: string;
  content?: Code;
  diff?: Code;
  /** The diff is what this step is about. */
  opensOnDiff?: boolean;
  /** The diff is of an edit that waits for an answer. */
  isProposed?: boolean;
  /** Other files that this step changed. */
  alsoChanged?: string[];
}

export interface RequestView {
  /** How far this is what was really sent. */
  caption: string;
  badge?: { text: string; isRebuilt: boolean };
  /** Parts that are shown folded. One with no text is only a remark. */
  folded?: { title: string; text?: string }[];
  body?: unknown;
  reply?: unknown;
  /** The reply is what this step is about. */
  opensOnReply?: boolean;
  /** The same in the function-calling form. */
  chat?: { body: unknown; reply?: unknown };
  /** The form that a live endpoint was sent. The other is a translation. */
  sentAs?: Api;
}

export function codeLines(text: string, first?: number): CodeLine[] {
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line, index) => ({ number: first && first + index, pieces: [{ text: line }] }));
}
