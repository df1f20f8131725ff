import { RE2JS } from 're2js';
import { TranscriptError } from '../problems.ts';
import { isPlaceholder, RULES, SECRET_FIELD, type FindingKind } from './rules.ts';

/** For the preview only: it holds the secret itself. */
export interface Finding {
  kind: FindingKind;
  value: string;
  replacement: string;
  count: number;
  /** The first step of the export that held it. Absent if it was only in a request, a path or a note. */
  seq?: number;
}

interface Span {
  start: number;
  end: number;
  kind: FindingKind;
}

const WORD = /[A-Za-z0-9]+|[^\p{ASCII}]/gu;
const WORD_CHARACTER = /[A-Za-z0-9]/;
const TOO_SHORT_TO_TELL = /^(?:\p{ASCII}{1,2}|.)$/u;
const MIN_SECRET_FIELD_LENGTH = 6;

function compile(pattern: string): RE2JS {
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    throw new TranscriptError({ code: 'bad_pattern', pattern, detail: (error as Error).message });
  }
}

function spansByRule(text: string): Span[] {
  const spans: Span[] = [];
  for (const { kind, pattern, except } of RULES) {
    // `matchAll` would copy the pattern for each of a transcript's many short strings.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [whole, value = whole] = match;
      const end = match.index + whole.length;
      if (!except?.(value, whole)) spans.push({ start: end - value.length, end, kind });
    }
  }
  return spans;
}

/**
 * Hides secrets in two passes. `learn` notes those known by their surroundings, such as a name after `/home/`,
 * so that `redact` also hides them where they stand alone. Equal values get equal replacements, and others differ.
 */
export class Redactor {
  readonly findings = new Map<string, Finding>();
  /** The step being redacted. */
  seq: number | undefined;
  private readonly patterns: RE2JS[];
  private readonly known = new Map<string, FindingKind>();
  /** For the first word of a known value: how far into the value it starts, and the value's length. */
  private readonly shapes = new Map<string, Map<string, [number, number]>>();

  constructor(patterns: readonly string[] = []) {
    this.patterns = patterns.filter((pattern) => pattern !== '').map(compile);
  }

  learn(text: string, field?: string): void {
    if (field && SECRET_FIELD.test(field) && text.length >= MIN_SECRET_FIELD_LENGTH && !isPlaceholder(text))
      this.remember(text, 'password');
    for (const { start, end, kind } of spansByRule(text)) {
      const value = text.slice(start, end);
      // A later Read may show some lines of a key without its heading.
      if (kind === 'private_key')
        for (const [line] of value.matchAll(/[A-Za-z0-9+/]{40,}/g)) this.remember(line, kind);
      else if (!TOO_SHORT_TO_TELL.test(value)) this.remember(value, kind);
    }
  }

  redact(text: string): string {
    const spans = [...spansByRule(text), ...this.knownSpans(text), ...this.customSpans(text)];
    if (spans.length === 0) return text;
    const merged: Span[] = [];
    for (const span of spans.sort((a, b) => a.start - b.start)) {
      const last = merged.at(-1);
      if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
      else merged.push(span);
    }
    let [redacted, from] = ['', 0];
    for (const { start, end, kind } of merged) {
      redacted += text.slice(from, start) + this.replacementFor(text.slice(start, end), kind);
      from = end;
    }
    return redacted + text.slice(from);
  }

  private remember(value: string, kind: FindingKind): void {
    const [first] = value.matchAll(WORD);
    if (!first || this.known.has(value)) return;
    this.known.set(value, kind);
    const shapes = this.shapes.get(first[0]) ?? new Map();
    this.shapes.set(first[0], shapes.set(`${first.index} ${value.length}`, [first.index, value.length]));
  }

  private knownSpans(text: string): Span[] {
    const spans: Span[] = [];
    if (this.shapes.size === 0) return spans;
    for (let word = WORD.exec(text); word; word = WORD.exec(text)) {
      const shapes = this.shapes.get(word[0]);
      if (!shapes) continue;
      for (const [offset, length] of shapes.values()) {
        const [start, end] = [word.index - offset, word.index - offset + length];
        const kind = start < 0 ? undefined : this.known.get(text.slice(start, end));
        const runsOn = kind === 'home' && WORD_CHARACTER.test(text.charAt(end));
        if (kind && !runsOn) spans.push({ start, end, kind });
      }
    }
    return spans;
  }

  private customSpans(text: string): Span[] {
    const spans: Span[] = [];
    for (const pattern of this.patterns) {
      const matcher = pattern.matcher(text);
      while (matcher.find())
        if (matcher.end() > matcher.start())
          spans.push({ start: matcher.start(), end: matcher.end(), kind: 'custom' });
    }
    return spans;
  }

  private replacementFor(value: string, kind: FindingKind): string {
    const replacement = `[${kind}-${this.findings.size + 1}]`;
    const finding = this.findings.get(value) ?? { kind, value, replacement, count: 0, seq: this.seq };
    this.findings.set(value, finding);
    finding.count++;
    return finding.replacement;
  }
}
