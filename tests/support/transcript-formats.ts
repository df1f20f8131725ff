import { assistant, chain, result, resultBlock, text, use, user } from './transcripts.ts';

const item = (payload) => ({ timestamp: '2026-01-01T00:00:09Z', type: 'response_item', payload });
const said = (role, words) => item({ type: 'message', role, content: [{ type: 'input_text', text: words }] });
export const tokenCount = (total, last, timestamp = '2026-01-01T00:00:09Z') => ({
  timestamp,
  type: 'event_msg',
  payload: {
    type: 'token_count',
    info: {
      total_token_usage: { input_tokens: total * 10, output_tokens: total },
      last_token_usage: { input_tokens: last * 10, output_tokens: last },
    },
  },
});
const geminiResult = { functionResponse: { id: 't1', name: 'glob', response: { output: 'ok' } } };
const history = [
  { role: 'user', content: 'List.' },
  { role: 'assistant', content: [use('t1')] },
  { role: 'user', content: [resultBlock('t1')] },
];
const response = (content, output_tokens) => ({
  body: { role: 'assistant', content, usage: { output_tokens } },
});

/** The same little session in each format: a prompt, one call, the result "ok" and an answer, for 30 output tokens. */
export const SESSIONS = {
  'claude-code': chain([
    user('List.'),
    assistant('m1', [use('t1')], 20),
    result('t1'),
    assistant('m2', [text('Done.')]),
  ]),
  'claude-stream-json': [
    { type: 'system', subtype: 'init', cwd: '/work/app' },
    user('List.'),
    { type: 'stream_event', event: { type: 'content_block_start', index: 0, content_block: use('t1') } },
    assistant('m1', [use('t1')], 1),
    result('t1'),
    assistant('m2', [text('Done.')], 1),
    {
      type: 'result',
      result: 'Done.',
      usage: { output_tokens: 25 },
      modelUsage: { a: { outputTokens: 25 }, b: { outputTokens: 5 } },
    },
  ].map((record) => ({ ...record, session_id: 's' })),
  'anthropic-messages': [
    {
      request: { body: { model: 'test', messages: history.slice(0, 1) } },
      response: response([use('t1')], 20),
    },
    { request: { body: { model: 'test', messages: history } }, response: response([text('Done.')], 10) },
  ],
  'openai-chat': [
    {
      messages: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: 'List.' },
        {
          role: 'assistant',
          content: null,
          tool_calls: [{ id: 't1', function: { name: 'bash', arguments: '{"command":"ls"}' } }],
        },
        { role: 'tool', tool_call_id: 't1', content: 'ok' },
        { role: 'assistant', content: 'Done.', extra: { response: { usage: { completion_tokens: 30 } } } },
      ],
    },
  ],
  codex: [
    { timestamp: '2026-01-01T00:00:00Z', type: 'session_meta', payload: { cwd: '/work/app' } },
    said('user', 'List.'),
    { type: 'event_msg', payload: { type: 'user_message', message: 'List.' } },
    item({
      type: 'function_call',
      id: 'other',
      call_id: 't1',
      name: 'exec_command',
      arguments: '{"command":"ls"}',
    }),
    tokenCount(20, 20),
    item({ type: 'function_call_output', call_id: 't1', output: 'ok' }),
    tokenCount(20, 20),
    said('assistant', 'Done.'),
    tokenCount(30, 10),
  ],
  'gemini-cli': [
    { sessionId: 's', projectHash: 'h' },
    { id: 'a', type: 'user', content: [{ text: 'List.' }] },
    { id: 'b', type: 'gemini', content: '', tokens: { output: 20 } },
    {
      id: 'b',
      type: 'gemini',
      content: '',
      tokens: { output: 20 },
      toolCalls: [{ id: 't1', name: 'glob', args: { command: 'ls' }, result: [geminiResult] }],
    },
    { id: 'c', type: 'user', content: [geminiResult] },
    { id: 'd', type: 'gemini', content: 'Done.', tokens: { output: 10 } },
  ],
  atif: [
    {
      schema_version: 'ATIF-v1.7',
      steps: [
        { source: 'user', message: 'List.' },
        {
          source: 'agent',
          tool_calls: [{ tool_call_id: 't1', function_name: 'bash', arguments: { command: 'ls' } }],
          observation: { results: [{ source_call_id: 't1', content: 'ok' }] },
          metrics: { completion_tokens: 20 },
        },
        { source: 'agent', message: 'Done.', metrics: { completion_tokens: 10 } },
      ],
      final_metrics: { total_completion_tokens: 999 },
    },
  ],
};

export const streamEvents = (fragments) => [
  {
    type: 'message_start',
    message: { model: 'test', content: [], usage: { input_tokens: 7, output_tokens: 1 } },
  },
  { type: 'ping' },
  { type: 'content_block_start', index: 0, content_block: use('t1', 'Bash', {}) },
  ...fragments.map((partial_json) => ({ type: 'content_block_delta', index: 0, delta: { partial_json } })),
  { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 30 } },
];
