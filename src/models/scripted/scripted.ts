import { blocksOfType, fieldsOf, textOf, type Message } from '../../log/messages.ts';
import type { Model } from '../../loop/ports.ts';
import { COMPACT_INSTRUCTION } from '../../loop/prepare.ts';
import { simulatedModel, type Intent } from '../simulated.ts';
import { respellsNewName } from './edited-names.ts';
import { follow } from './follow.ts';
import { latestPrompt, promptsIn } from './prompts.ts';
import { own, type Script, type Voice } from './script.ts';

/** It answers in the voice whose prompt was typed, and otherwise in the first. It never sees the repo. */
export function scriptedModel(scripts: readonly Script[], voices: readonly [Voice, ...Voice[]]): Model {
  return simulatedModel('script', async (request) => {
    const { messages } = request;
    const { prompt, promptAt } = latestPrompt(messages);
    if (prompt.startsWith('/') && textOf(messages[promptAt]?.content ?? []).includes(COMPACT_INSTRUCTION)) {
      return summarise(messages, voices[0]);
    }
    for (const voice of voices) {
      const script = scripts.find((each) => isSamePrompt(prompt, own(voice.prompts, each.prompt) ?? ''));
      if (script?.steps.length && !respellsNewName(prompt, script))
        return follow(script, voice, request, promptAt);
    }
    return (await import('./own-words.ts')).replyToOwnWords(request, scripts, voices);
  });
}

/** Letters and digits only, so that case, spaces and punctuation do not matter. */
export const bare = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Within a number punctuation does matter: 6.0 and -60 are not 60. */
function isSamePrompt(typed: string, written: string): boolean {
  const numbersIn = (text: string): string => String(text.normalize('NFKC').match(/(?:\B-)?\d+(?:\.\d+)?/g));
  return bare(typed) !== '' && bare(typed) === bare(written) && numbersIn(typed) === numbersIn(written);
}

function summarise(messages: readonly Message[], voice: Voice): Intent {
  const calls = messages
    .flatMap(({ content }) => blocksOfType(content, 'tool_use'))
    .map(({ name, input }) => `${name}(${String(Object.values(fieldsOf(input))[0] ?? '').slice(0, 80)})`);
  return { text: voice.summary(messages.flatMap(promptsIn).slice(0, -1), [...new Set(calls)]), script: {} };
}
