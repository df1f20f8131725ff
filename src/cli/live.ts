import type { Model } from '../loop/ports.ts';
import { cleanBaseUrl, needsKey, presetOf, PRESETS } from '../models/live/endpoint.ts';
import { isWellFormedKey } from '../models/live/key.ts';
import { listModels, liveModel } from '../models/live/model.ts';
import { UserError } from './user-error.ts';

/** The model for `--live`. Of the environment, only ANTHROPIC_API_KEY is read. */
export async function liveModelFrom(options: { model?: string; baseUrl?: string }): Promise<Model> {
  const baseUrl = cleanBaseUrl(options.baseUrl ?? PRESETS.anthropic.baseUrl);
  if (!baseUrl)
    throw new UserError(
      `--base-url must be an http or https address without a password or query, such as ${PRESETS.ollama.baseUrl}.`,
    );
  const preset = presetOf({ baseUrl });
  // Ollama ignores the key, so one that is set must be meant for someone else.
  const apiKey = preset === 'ollama' ? '' : (process.env.ANTHROPIC_API_KEY ?? '').trim();
  if (!apiKey && needsKey(baseUrl))
    throw new UserError(`${baseUrl} needs a key. Put it in the environment variable ANTHROPIC_API_KEY.`);
  if (!isWellFormedKey(apiKey))
    throw new UserError('ANTHROPIC_API_KEY holds a space or another character that no key has.');

  const model = options.model || PRESETS[preset].model || (await firstModel(baseUrl, apiKey));
  return liveModel({ baseUrl, apiKey, model });
}

async function firstModel(baseUrl: string, apiKey: string): Promise<string> {
  const listed = await listModels({ baseUrl, apiKey });
  const [first] = 'models' in listed ? listed.models : [];
  if (first) return first;
  const why = 'error' in listed ? listed.error.message : 'The list is empty.';
  throw new UserError(`Could not pick a model from the list at ${baseUrl}: ${why}\nName one with --model.`);
}
