import type { FileEntry } from '../log/files.ts';
import type { Setup } from '../log/setup.ts';
import type { Language } from '../text/languages.ts';
import type { LessonSource } from './format/schema.ts';

export type { Action, Goal, Matcher } from './format/schema.ts';

export const TABS = ['messages', 'request', 'file', 'tools', 'rules', 'cost', 'machine'] as const;
export type Tab = (typeof TABS)[number];

export interface Note {
  /** Without one, the note is added to the generic explanation instead of replacing it. */
  headline?: string;
  body: string;
}

export interface Prediction {
  question: string;
  options: { text: string; feedback: string; right: boolean }[];
}

/** Everything a lesson says in one language. */
export interface LessonText {
  title: string;
  aim?: string;
  takeaway?: string;
  challenge?: string;
  hints: string[];
  prompts: Record<string, string>;
  sayings: Record<string, string>;
  goals: Record<string, string>;
  notes: Record<string, Note>;
  /** For the teacher, by the id of a note. */
  speakerNotes: Record<string, string>;
  predictions: Record<string, Prediction>;
}

/** A lesson folder, compiled. Plain JSON. */
export interface Lesson extends Pick<
  LessonSource,
  'order' | 'chapter' | 'show' | 'file' | 'scripts' | 'notes' | 'predictions' | 'challenge' | 'variants'
> {
  id: string;
  files: Record<string, FileEntry>;
  setup: Partial<Setup>;
  /** The keys of the prompts that → sends, in order. */
  walk: string[];
  texts: Partial<Record<Language, LessonText>>;
}

export interface LessonSummary extends Pick<Lesson, 'id' | 'order' | 'chapter'> {
  titles: Partial<Record<Language, string>>;
  aims: Partial<Record<Language, string>>;
}

/** A lesson may be written in one language only. */
export function preferred<Value>(byLanguage: Partial<Record<Language, Value>>, language: Language): Value {
  return byLanguage[language] ?? (Object.values(byLanguage)[0] as Value);
}
