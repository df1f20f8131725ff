import type { Action, Matcher } from '../lesson.ts';
import { MAX_PROBLEMS, type Problem } from './problem.ts';
import type { Section } from './read-markdown.ts';
import { LESSON_FILE, type Locate, type Path } from './read-yaml.ts';
import type { LessonSource } from './schema.ts';

interface Reference {
  heading: string;
  path: Path;
}

/** Every branch and every `step:` must name a step that exists. */
export function checkSteps(source: LessonSource, locate: Locate): Problem[] {
  const problems: Problem[] = [];
  for (const [at, { steps }] of source.scripts.entries()) {
    const firstWithId = new Map(steps.map(({ id }, index) => [id, index] as const).reverse());
    for (const [index, step] of steps.entries()) {
      const path = ['scripts', at, 'steps', index];
      if (step.id && firstWithId.get(step.id) !== index)
        problems.push(locate([...path, 'id'], `"${step.id}" is used twice`));
      if (!step.say && step.calls.length + step.then.length === 0)
        problems.push(locate(path, 'needs say, call or then'));
      for (const [branch, { go }] of step.then.entries()) {
        if (!firstWithId.has(go))
          problems.push(locate([...path, 'then', branch, 'go'], `this script has no step "${go}"`));
      }
    }
    const last = steps.at(-1);
    if (last && last.calls.length > 0 && last.then.length === 0) {
      problems.push(
        locate(
          ['scripts', at, 'steps', steps.length - 1],
          'a script cannot end on a call: add a step that answers',
        ),
      );
    }
  }
  const known = new Set(source.scripts.flatMap(({ steps }) => steps.map(({ id }) => id)));
  const unknownSteps = (when: Matcher, path: Path): Problem[] =>
    (when.step ?? [])
      .filter((step) => !known.has(step))
      .map((step) => locate([...path, 'when', 'step'], `no script has a step "${step}"`));
  for (const list of ['notes', 'predictions'] as const) {
    problems.push(...source[list].flatMap(({ when }, index) => unknownSteps(when, [list, index])));
  }
  return problems;
}

/** A language's file must have every section that lesson.yaml names, and no other. */
export function checkSections(
  source: LessonSource,
  locate: Locate,
  file: string,
  sections: Section[],
): Problem[] {
  const references = referencesIn(source);
  const present = new Set(sections.map(({ kind, key }) => `${kind} ${key}`.trim()));
  const wanted = new Set(references.map(({ heading }) => heading));
  const inserted = new Set(JSON.stringify(source).match(/(?<=\$)\w+/g));
  const isUsed = ({ kind, key }: Section): boolean =>
    key === '' ||
    wanted.has(`${kind === 'speaker' ? 'note' : kind} ${key}`) ||
    (['say', 'prompt'].includes(kind) && inserted.has(key));
  return [
    ...references
      .filter(({ heading }) => !present.has(heading))
      .slice(0, MAX_PROBLEMS)
      .map(({ heading, path }) => locate(path, `${file} has no "## ${heading}"`)),
    ...sections
      .filter((section) => !isUsed(section))
      .map(({ kind, key, line }) => ({
        file,
        line,
        message: `${LESSON_FILE} never uses "## ${kind} ${key}".`,
      })),
  ];
}

function referencesIn({
  scripts,
  walk = [],
  notes,
  predictions,
  challenge,
  variants,
}: LessonSource): Reference[] {
  const ids = (kind: string, items: { id: string }[], ...path: Path): Reference[] =>
    items.map(({ id }, index) => ({ heading: `${kind} ${id}`, path: [...path, index, 'id'] }));
  const prompts = (actions: Pick<Action, 'prompt'>[] = [], ...path: Path): Reference[] =>
    actions.flatMap(({ prompt }, index) =>
      prompt ? { heading: `prompt ${prompt}`, path: [...path, index, 'prompt'] } : [],
    );
  return [
    ...prompts(scripts, 'scripts'),
    ...prompts(
      walk.map((prompt) => ({ prompt })),
      'walk',
    ),
    ...scripts.flatMap(({ steps }, at) =>
      steps.flatMap(({ say }, index) =>
        say ? { heading: `say ${say}`, path: ['scripts', at, 'steps', index, 'say'] } : [],
      ),
    ),
    ...ids('note', notes, 'notes'),
    ...ids('predict', predictions, 'predictions'),
    ...(challenge
      ? [{ heading: 'challenge', path: ['challenge'] }, ...ids('goal', challenge.goals, 'challenge', 'goals')]
      : []),
    ...(['start', 'solution', 'wrong'] as const).flatMap((list) =>
      prompts(challenge?.[list], 'challenge', list),
    ),
    ...Object.entries(variants).flatMap(([name, actions]) => prompts(actions, 'variants', name)),
  ];
}
