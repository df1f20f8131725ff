import { absolutePath } from '../../log/files.ts';
import { blocksOfType, fieldsOf, type ModelRequest } from '../../log/messages.ts';
import type { Intent } from '../simulated.ts';
import { check, type View } from './conditions.ts';
import {
  filled,
  own,
  type Captures,
  type Script,
  type ScriptCall,
  type ScriptStep,
  type Voice,
} from './script.ts';

interface Place {
  index: number;
  captures: Captures;
}

/**
 * The script's next reply. It keeps no memory: like a real model, it works out where it is from the request alone,
 * by walking the script along the messages since the prompt. So a fork or a change of driver needs no bookkeeping.
 */
export function follow({ steps }: Script, voice: Voice, request: ModelRequest, promptAt: number): Intent {
  let place = settle(
    steps,
    { index: 0, captures: { ...voice.prompts, ...voice.sayings } },
    { request, at: promptAt },
  );
  let captures = place?.captures ?? {};
  for (let at = promptAt + 1; at < request.messages.length; at += 2) {
    captures = place?.captures ?? captures;
    const made = signature(blocksOfType(request.messages[at]?.content ?? [], 'tool_use'));
    // Another driver may have written this reply. If it made one of the script's calls, the script goes on from there.
    const fits = (step: ScriptStep | undefined): boolean =>
      !!step && signature(callsFrom(step, captures)) === made;
    const index =
      place && fits(steps[place.index])
        ? place.index
        : steps.findIndex((step) => step.calls.length > 0 && fits(step));
    const view = { request, at: at + 1 };
    place = settle(steps, after(steps, { index, captures }, view), view);
  }

  const step = place && steps[place.index];
  if (!place || !step) return { text: voice.unexpectedResult, script: { offScript: 'unexpected_result' } };
  const missing = step.anyway
    ? undefined
    : step.calls.find(({ name }) => !request.tools.some((tool) => tool.name === name));
  if (missing) return { text: voice.missingTool(missing.name), script: { offScript: 'missing_tool' } };
  const text = filled(own(voice.sayings, step.say) ?? '', place.captures);
  return { text, calls: callsFrom(step, place.captures), script: step.id ? { step: step.id } : {} };
}

/** A lesson may write paths from the project. A model is told to write them in full. */
export function callsFrom({ calls }: Pick<ScriptStep, 'calls'>, captures: Captures): ScriptCall[] {
  return filled(calls, captures).map(({ name, input }) => ({ name, input: withFullPath(input) }));
}

function withFullPath(input: unknown): unknown {
  const fields = fieldsOf(input);
  return typeof fields.file_path === 'string'
    ? { ...fields, file_path: absolutePath(fields.file_path) }
    : input;
}

function signature(calls: readonly ScriptCall[]): string {
  const essentials = (input: unknown): unknown =>
    Object.entries({ ...fieldsOf(withFullPath(input)), description: '' }).sort();
  return JSON.stringify(calls.map(({ name, input }) => [name, essentials(input)]));
}

/** Where a step leads, given what came back. Nowhere, if the script did not foresee it. */
function after(steps: ScriptStep[], { index, captures }: Place, view: View): Place | undefined {
  const step = steps[index];
  if (!step) return undefined;
  for (const branch of step.then) {
    const found = check(branch.if ?? {}, view, captures);
    if (found) return { index: steps.findIndex(({ id }) => id === branch.go), captures: found };
  }
  if (step.say !== undefined && step.calls.length === 0) return undefined;
  const found = check({ ...(step.calls.length > 0 && { error: false }), ...step.expect }, view, captures);
  return found && { index: index + 1, captures: found };
}

/** Passes the steps that only branch. Branches that go round in a circle lead nowhere. */
function settle(steps: ScriptStep[], start: Place | undefined, view: View): Place | undefined {
  let place = start;
  for (let passed = 0; place && passed <= steps.length; passed++) {
    const step = steps[place.index];
    if (!step || step.say !== undefined || step.calls.length > 0) return place;
    place = after(steps, place, view);
  }
  return undefined;
}
