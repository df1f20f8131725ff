import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { MAX_PROBLEMS, type Problem } from './problem.ts';
import { lessonSchema, type LessonSource } from './schema.ts';
import { pathTooDeep, TOO_DEEP, tooIntricate } from './yaml-limits.ts';

export const LESSON_FILE = 'lesson.yaml';

export type Path = readonly PropertyKey[];

/** Makes a problem at the line of a value in lesson.yaml, or of the nearest thing around it. */
export type Locate = (path: Path, message: string) => Problem;

export function readYaml(text: string): { source?: LessonSource; problems: Problem[]; locate: Locate } {
  const excess = tooIntricate(text);
  if (excess) {
    const problem = { file: LESSON_FILE, ...excess };
    return { problems: [problem], locate: () => problem };
  }

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const at = (offset: number, message: string): Problem => ({
    file: LESSON_FILE,
    line: Math.max(lineCounter.linePos(offset).line, 1),
    message,
  });
  const locate: Locate = (path, message) =>
    at(
      offsetOf(document.contents, path) ?? 0,
      path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message,
    );

  const [syntaxError] = document.errors;
  if (syntaxError) return { problems: [at(syntaxError.pos[0], syntaxError.message)], locate };
  try {
    const value: unknown = document.toJS() ?? {};
    const deep = pathTooDeep(value);
    if (deep) return { problems: [at(offsetOf(document.contents, deep) ?? 0, TOO_DEEP)], locate };
    const parsed = lessonSchema.safeParse(value, {
      error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
    });
    const problems = (parsed.error?.issues ?? [])
      .slice(0, MAX_PROBLEMS)
      .flatMap((issue) => explain(issue, [], locate));
    return { source: parsed.data, problems, locate };
  } catch (error) {
    // An alias that is unknown or expands too far.
    return { problems: [locate([], error instanceof Error ? error.message : String(error))], locate };
  }
}

function explain(issue: z.core.$ZodIssue, parent: Path, locate: Locate): Problem[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.slice(0, MAX_PROBLEMS).map((key) => locate([...path, key], 'is not a known key'));
  if (issue.code !== 'invalid_union') return [locate(path, issue.message)];
  // Of the forms that a value may take, the one meant is the one whose type is right.
  const meant = issue.errors.find(
    (issues) => !issues.some((each) => each.code === 'invalid_type' && each.path.length === 0),
  );
  return (meant ?? issue.errors[0] ?? [])
    .slice(0, MAX_PROBLEMS)
    .flatMap((each) => explain(each, path, locate));
}

function offsetOf(node: unknown, [key, ...rest]: Path): number | undefined {
  if (key === undefined) return undefined;
  if (isMap(node)) {
    const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key));
    return offsetOf(pair?.value, rest) ?? (isNode(pair?.key) ? pair.key.range?.[0] : undefined);
  }
  const item = isSeq(node) ? node.items[Number(key)] : undefined;
  return offsetOf(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
}
