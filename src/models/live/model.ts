import type Anthropic from '@anthropic-ai/sdk';
import type { ModelError } from '../../log/events.ts';
import type { Model } from '../../loop/ports.ts';
import { clientFor } from './client.ts';
import { paramsFor, presetOf, type Endpoint } from './endpoint.ts';
import { modelErrorOf } from './failure.ts';
import { withoutKey } from './key.ts';
import { ReplyBuilder } from './reply-builder.ts';

const MOST_MODELS = 1000;
const LIST_TIMEOUT_MS = 15_000;

/** A real model behind the Messages API. The request goes out as the log has it, with nothing added. */
export function liveModel({ model, ...endpoint }: Endpoint & { model: string }): Model {
  return {
    driver: 'live',
    params: paramsFor(presetOf(endpoint), model),
    async reply(request, { signal, onDraft }) {
      const builder = new ReplyBuilder();
      // A browser drops unread events when the connection breaks, so the first event cannot tell this.
      let wasAnswered = false;
      try {
        const client = await clientFor(endpoint);
        const body = request as unknown as Anthropic.MessageCreateParamsStreaming;
        const events = await client.messages.create(body, { signal });
        wasAnswered = true;
        for await (const event of events) {
          signal?.throwIfAborted();
          builder.add(event);
          if (event.type === 'message_stop') break;
          onDraft?.(withoutKey(builder.draft, endpoint.apiKey));
        }
        // The SDK ends an aborted stream as if it were complete.
        signal?.throwIfAborted();
        return { reply: withoutKey(builder.finish(), endpoint.apiKey) };
      } catch (thrown) {
        signal?.throwIfAborted();
        return { error: modelErrorOf(thrown, endpoint, wasAnswered) };
      }
    },
  };
}

/** The ids that the endpoint offers, in its order. Like a reply, it throws only when `signal` aborts. */
export async function listModels(
  endpoint: Endpoint,
  signal?: AbortSignal,
): Promise<{ models: string[] } | { error: ModelError }> {
  try {
    const client = await clientFor(endpoint);
    const ids = new Set<string>();
    for await (const { id } of client.models.list({ limit: 100 }, { signal, timeout: LIST_TIMEOUT_MS })) {
      // A server that ignores the page cursor would repeat itself for ever.
      if (typeof id !== 'string' || ids.has(id) || ids.size === MOST_MODELS) break;
      ids.add(id);
    }
    return { models: withoutKey([...ids], endpoint.apiKey) };
  } catch (thrown) {
    signal?.throwIfAborted();
    return { error: modelErrorOf(thrown, endpoint) };
  }
}
