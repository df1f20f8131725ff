/**
 * A Messages API on the loopback interface, for vitest and Playwright alike.
 *
 *   const api = await startMockApi();
 *   api.queue({ thinking: 'Hm.', calls: [{ name: 'Read', input: { file_path: 'a' } }] }, { status: 529 });
 *
 * Each valid request takes the next item of the queue, or "Done." when it is empty. An item is a reply
 * (`thinking`, `redacted`, `text`, `calls` with `input` or raw `json`, `stop`, `usage`) or has a fault:
 *   status, message, headers   an HTTP error
 *   page                       a 200 with this HTML
 *   breakAt + how              at the first stream event that contains `breakAt`: 'drop' the socket,
 *                              'end' the response, 'hold' until `release()`, or send { error: TYPE }
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { blocksOf, digest, signatureFor, violation } from './mock-api-rules.ts';

export const MOCK_KEY = 'sk-test-0123456789-dummy';
export const MOCK_MODELS = ['claude-sonnet-5-6', 'claude-haiku-5-5', 'local-coder'];

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};
const VERSIONS = ['2023-06-01', '2026-10-21'];
const BROWSER_HEADER = 'anthropic-dangerous-direct-browser-access';

const piecesOf = (text) => text.match(/.{1,8}/gsu) ?? [];
const tokensOf = (value) => Math.ceil(JSON.stringify(value).length / 3);

/** `lenient` is a compatible server: it asks for none of Anthropic's headers. An empty `key` asks for no key. */
export async function startMockApi({ key = MOCK_KEY, lenient = false } = {}) {
  const queue = [];
  const cache = new Set();
  let [isPaused, callCount] = [false, 0];

  const server = createServer(async (request, response) => {
    const { headers, method } = request;
    const url = new URL(request.url, api.url);
    const send = (status, body, more = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...more }).end(JSON.stringify(body));
    const fail = (status, message = `Mock error ${status}.`, more) =>
      send(status, { type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }, more);

    const asked = headers['access-control-request-headers'] ?? '';
    if (api.allowsCors && (lenient || headers[BROWSER_HEADER] || asked.includes(BROWSER_HEADER))) {
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader('access-control-allow-headers', asked);
      response.setHeader('access-control-expose-headers', 'retry-after');
      response.setHeader('access-control-max-age', '0');
    }
    if (method === 'OPTIONS') return response.writeHead(204).end();

    const body = method === 'POST' ? await json(request).catch(() => ({})) : undefined;
    const record = { path: url.pathname, headers, body, closed: once(response, 'close') };
    api.requests.push(record);
    if (key && headers.authorization !== `Bearer ${key}`) return fail(401, 'The key is not valid.');
    if (!lenient && !VERSIONS.includes(headers['anthropic-version'])) return fail(400, 'Unknown version.');
    if (url.pathname === '/v1/models') return send(200, modelsAfter(url.searchParams.get('after_id')));
    if (url.pathname !== '/v1/messages' || !body) return fail(404);
    const broken = body.stream ? violation(body, { isPaused }) : 'this mock only streams';
    if (broken) {
      api.violations.push(broken);
      return fail(400, broken);
    }

    const item = queue.shift() ?? { text: 'Done.' };
    if (item.status) return fail(item.status, item.message, item.headers);
    if (item.page) return response.writeHead(200, { 'content-type': 'text/html' }).end(item.page);
    isPaused = ['pause_turn', 'compaction'].includes(item.stop);
    await stream(response, eventsFor(body, item), item);
  });

  async function stream(response, events, { breakAt, how }) {
    const write = (event) =>
      new Promise((done) => response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`, done));
    const last = breakAt && events.find((event) => JSON.stringify(event).includes(breakAt));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events) {
      await write(event);
      if (event !== last) continue;
      if (how === 'hold') await new Promise((resume) => (api.release = resume));
      else if (how === 'drop') return response.socket.end();
      else if (how === 'end') break;
      else
        return write({ type: 'error', error: { type: how.error, message: 'Mid-stream.' } }).then(() =>
          response.end(),
        );
    }
    response.end();
  }

  function eventsFor(body, { thinking, redacted, text, calls = [], stop, usage }) {
    const blocks = [];
    const add = (start, deltas = []) => blocks.push({ start, deltas });
    if (thinking !== undefined)
      add({ type: 'thinking', thinking: '', signature: '' }, [
        ...piecesOf(thinking).map((piece) => ({ type: 'thinking_delta', thinking: piece })),
        { type: 'signature_delta', signature: signatureFor(body, blocksOf(body.messages), thinking) },
      ]);
    if (redacted) add({ type: 'redacted_thinking', data: redacted });
    if (text)
      add(
        { type: 'text', text: '', citations: null },
        piecesOf(text).map((piece) => ({ type: 'text_delta', text: piece })),
      );
    for (const { name, input, json = JSON.stringify(input) } of calls)
      add(
        { type: 'tool_use', id: `toolu_mock${++callCount}`, name, input: {}, caller: { type: 'direct' } },
        piecesOf(json).map((piece) => ({ type: 'input_json_delta', partial_json: piece })),
      );
    const counts = usage === undefined ? { ...inputUsage(body), output_tokens: tokensOf(blocks) } : usage;
    return [
      {
        type: 'message_start',
        message: { role: 'assistant', content: [], usage: counts && { ...counts, output_tokens: 1 } },
      },
      { type: 'ping' },
      { type: 'an_event_from_the_future' },
      ...blocks.flatMap(({ start, deltas }, index) => [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      {
        type: 'message_delta',
        delta: { stop_reason: stop ?? (calls.length > 0 ? 'tool_use' : 'end_turn') },
        usage: counts && { input_tokens: null, output_tokens: counts.output_tokens },
      },
      { type: 'message_stop' },
    ];
  }

  /** The longest beginning that an earlier request wrote is read from the cache, and the rest is written. */
  function inputUsage({ model, tools, system, messages, cache_control }) {
    const parts = [model, tools, system, ...blocksOf(messages)];
    const total = tokensOf(parts);
    if (!cache_control) return { input_tokens: total, cache_read_input_tokens: null };
    const hit = parts.map((_, end) => parts.slice(0, end + 1)).findLast((start) => cache.has(digest(start)));
    cache.add(digest(parts));
    const read = hit ? tokensOf(hit) : 0;
    return { input_tokens: 0, cache_read_input_tokens: read, cache_creation_input_tokens: total - read };
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const api = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    /** The rules that requests broke. */
    violations: [],
    allowsCors: true,
    queue: (...items) => queue.push(...items),
    release: () => {},
    bodies: () => api.requests.filter(({ body }) => body).map(({ body }) => body),
    async close() {
      server.closeAllConnections();
      await new Promise((done) => server.close(done));
    },
  };
  return api;
}

/** Two a page, so that a client must follow the cursor. */
function modelsAfter(cursor) {
  const ids = MOCK_MODELS.slice(MOCK_MODELS.indexOf(cursor) + 1).slice(0, 2);
  const last_id = ids.at(-1);
  return {
    data: ids.map((id) => ({ type: 'model', id })),
    last_id,
    has_more: last_id !== MOCK_MODELS.at(-1),
  };
}
