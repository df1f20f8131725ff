import type Anthropic from '@anthropic-ai/sdk';
import { presetOf, PRESETS, type Endpoint } from './endpoint.ts';
import { ModelFailure } from './failure.ts';
import { isWellFormedKey } from './key.ts';

/** The SDK, loaded on first use. Every option that it would take from the environment is given here. */
export async function clientFor(endpoint: Endpoint): Promise<Anthropic> {
  const { apiKey, baseUrl } = endpoint;
  if (!isWellFormedKey(apiKey))
    throw new ModelFailure('auth', 'The key holds a space or another character that no key has.');
  const headers = {
    ...PRESETS[presetOf(endpoint)].headers,
    'content-type': 'application/json',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  const { default: Client } = await import('@anthropic-ai/sdk');
  return new Client({
    baseURL: baseUrl,
    // Any key stops the SDK from looking for one on the machine. The real one is only in `headers`.
    apiKey: 'unused',
    webhookKey: null,
    dangerouslyAllowBrowser: true,
    // A retry is a step of the loop, where the learner can see it.
    maxRetries: 0,
    logLevel: 'off',
    openTelemetry: false,
    // The SDK's own headers are replaced: they include ANTHROPIC_CUSTOM_HEADERS, and some fail other servers' CORS.
    fetch: (url, init) => fetch(url, { ...init, headers, redirect: 'error', credentials: 'omit' }),
  });
}
