import type { LessonText, Note, Prediction } from '../lesson.ts';
import type { Problem } from './problem.ts';

export interface Section {
  kind: string;
  key: string;
  line: number;
  body: string;
}

const MAX_SECTIONS = 5000;
const SINGLE = ['aim', 'takeaway', 'challenge', 'hints'];
const KEYED = ['prompt', 'say', 'note', 'speaker', 'predict', 'goal'];

/** A backslash keeps a line from beginning a section or a fence. */
const ESCAPED = /^\\(?=\\*(## |```))/;

/** Any text, written so that it reads back as the body of one section. */
export function asSectionBody(text: string): string {
  return text.trim().replace(/^(?=\\*(## |```))/gm, '\\');
}

/** A language's file: a `# title`, then sections headed `## kind` or `## kind key`. */
export function readMarkdown(
  file: string,
  markdown: string,
): { text: LessonText; sections: Section[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const complain = (line: number, message: string): void => void problems.push({ file, line, message });
  const { title, sections, openFence } = splitSections(markdown);
  const [excess] = sections.splice(MAX_SECTIONS);
  if (excess) complain(excess.line, `The file has more than ${MAX_SECTIONS} sections.`);
  if (openFence) complain(openFence, 'This ``` is never closed, so it swallows the sections below.');
  if (!title) complain(1, 'The file must begin with "# " and the title of the lesson.');

  const headings = new Set<string>();
  for (const { kind, key, line, body } of sections) {
    const heading = `## ${kind} ${key}`.trim();
    if (![...SINGLE, ...KEYED].includes(kind))
      complain(line, `"${kind}" is not a kind of section. There are: ${[...SINGLE, ...KEYED].join(', ')}.`);
    else if (KEYED.includes(kind) === (key === ''))
      complain(line, key ? `"## ${kind}" takes no name.` : `"## ${kind}" needs a name after it.`);
    else if (headings.has(heading)) complain(line, `"${heading}" is here twice.`);
    else if (body === '') complain(line, `"${heading}" is empty.`);
    headings.add(heading);
  }

  const byKey = <Value>(kind: string, read: (section: Section) => Value): Record<string, Value> =>
    Object.fromEntries(
      sections.filter((section) => section.kind === kind).map((section) => [section.key, read(section)]),
    );
  const bodies = (kind: string): Record<string, string> => byKey(kind, ({ body }) => body);
  const text: LessonText = {
    title,
    aim: bodies('aim')[''],
    takeaway: bodies('takeaway')[''],
    challenge: bodies('challenge')[''],
    hints: (bodies('hints')[''] ?? '')
      .split(/^(?:[-*]|\d+\.) /m)
      .map((hint) => hint.trim())
      .filter(Boolean),
    prompts: bodies('prompt'),
    sayings: bodies('say'),
    goals: bodies('goal'),
    speakerNotes: bodies('speaker'),
    notes: byKey('note', readNote),
    predictions: byKey('predict', (section) => readPrediction(section, complain)),
  };
  return { text, sections, problems };
}

function splitSections(markdown: string): { title: string; sections: Section[]; openFence?: number } {
  const sections: Section[] = [];
  let title = '';
  let openFence: number | undefined;
  for (const [index, line] of markdown.split('\n').entries()) {
    if (line.startsWith('```')) openFence = openFence ? undefined : index + 1;
    const open = sections.at(-1);
    if (!openFence && line.startsWith('## ')) {
      const [kind = '', ...key] = line.slice(3).trim().split(/\s+/);
      sections.push({ kind, key: key.join(' '), line: index + 1, body: '' });
    } else if (open) open.body += `${line.replace(ESCAPED, '').trimEnd()}\n`;
    else if (line.startsWith('# ')) title ||= line.slice(2).trim();
  }
  return {
    title,
    openFence,
    sections: sections.map((section) => ({ ...section, body: section.body.trim() })),
  };
}

function readNote({ body }: Section): Note {
  const [first = '', ...rest] = body.split('\n');
  return first.startsWith('### ')
    ? { headline: first.slice(4).trim(), body: rest.join('\n').trim() }
    : { body };
}

/** The question, then `- [x] the right option` and `- [ ] a wrong one`, each with its feedback on the lines below. */
function readPrediction(
  { body, line }: Section,
  complain: (line: number, message: string) => void,
): Prediction {
  const [question = '', ...items] = body.split(/^[-*] (?=\[[ xX]\] )/m);
  const options = items.map((item) => {
    const [first = '', ...rest] = item.split('\n');
    return {
      text: first.slice(4).trim(),
      feedback: rest
        .map((each) => each.trim())
        .join(' ')
        .trim(),
      right: first[1] !== ' ',
    };
  });
  if (question.trim() === '') complain(line, 'A prediction begins with its question.');
  if (options.length < 2 || options.filter(({ right }) => right).length !== 1) {
    complain(line, 'A prediction needs one option marked "- [x]" and at least one marked "- [ ]".');
  }
  for (const { text } of options.filter(({ feedback }) => feedback === ''))
    complain(line, `The option "${text}" needs feedback on the line below it.`);
  return { question: question.trim(), options };
}
