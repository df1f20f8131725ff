import { asText, isFields, mapStrings } from '../json.ts';
import type { Step, Transcript } from '../model.ts';
import { stepsOf } from '../steps-by-kind.ts';

/** The words of a step: for a call, its input as JSON. */
export function textOfStep(step: Step): string {
  if (step.kind === 'call') return asText(step.block.input);
  if (step.kind === 'result') return step.block.content;
  return ('text' in step && step.text) || '';
}

/** Something went wrong here. A refusal counts, since it is an error result; an interrupt does not. */
export function isError(step: Step): boolean {
  return step.kind === 'api_error' || (step.kind === 'result' && step.failure !== undefined);
}

export const errorsOf = (transcript: Transcript): Step[] =>
  stepsOf(transcript, 'result', 'api_error').filter(isError);

export function mentions(step: Step, pattern: RegExp): boolean {
  const within = (value: unknown): boolean =>
    typeof value === 'string'
      ? pattern.test(value)
      : (isFields(value) || Array.isArray(value)) && Object.values(value).some(within);
  if (step.kind === 'call') return within(step.block.name) || within(step.block.input);
  return pattern.test(textOfStep(step)) || ('label' in step && within(step.label));
}

/** A step for the screen. `shortened` says that `Replay.step` has more. */
export type StepView = Step & {
  /** The tool of the call that the step belongs to. */
  tool?: string;
  shortened?: true;
};

/** A copy without file contents or image data, and with no string longer than `limit`. */
export function shorten(step: Step, limit: number): StepView {
  const { changes, images, file, ...rest } = step as Step & { file?: unknown };
  let shortened = images?.some(({ data }) => data);
  const cut = (text: string): string => {
    if (text.length <= limit) return text;
    shortened = true;
    return `${text.slice(0, limit - 1)}…`;
  };
  const view = rest as StepView;
  if (view.kind === 'call') view.block = { ...view.block, input: mapStrings(view.block.input, cut) };
  else if (view.kind === 'result') view.block = { ...view.block, content: cut(view.block.content) };
  else if ('text' in view && view.text) view.text = cut(view.text);
  if (images) view.images = images.map(({ data, ...image }) => image);
  return shortened ? { ...view, shortened } : view;
}
