/** The schemas of the values that events carry. run-file-schema.ts holds them to the types. */
import * as z from 'zod/mini';
import { absolutePath } from './files.ts';
import { MODES } from './permission.ts';

const { strictObject: fields, optional, literal, array } = z;

export const text = z.string();
export const texts = array(text);
export const maybeText = optional(text);
export const count = z.int().check(z.nonnegative());
export const flag = optional(literal(true));
const mode = z.enum(MODES);
const decision = z.enum(['allow', 'ask', 'deny']);

const base64 = text.check(
  z.refine((value) => value.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(value), 'expected base64'),
);

const fileEntry = z.discriminatedUnion('kind', [
  fields({ kind: literal('text'), text, executable: flag }),
  fields({ kind: literal('binary'), base64, executable: flag }),
  fields({ kind: literal('link'), target: text }),
  fields({ kind: literal('folder') }),
]);

/** Checked on the value as it was read, since `z.record` passes over a key named `__proto__`. */
const pathsAreAbsolute = z.unknown().check((context) => {
  const paths = typeof context.value === 'object' ? Object.keys(context.value ?? {}) : [];
  const path = paths.find((each) => absolutePath(each) !== each);
  if (path === undefined) return;
  context.issues.push({ code: 'custom', input: path, path: [path], message: 'expected an absolute path' });
});

export const files = z.pipe(pathsAreAbsolute, z.record(text, fileEntry));
export const changes = z.pipe(pathsAreAbsolute, z.record(text, z.nullable(fileEntry)));

const apiTool = fields({
  name: text,
  description: text,
  input_schema: z.looseObject({ type: literal('object') }),
});

export const preamble = fields({
  params: z.looseObject({ model: text, max_tokens: count }),
  system: text,
  tools: array(apiTool),
});

export const setup = fields({
  mode: optional(mode),
  flags: fields({ tools: optional(texts), allowedTools: optional(texts), disallowedTools: optional(texts) }),
  maxLaps: count,
  web: array(
    fields({
      url: text,
      title: text,
      body: text,
      contentType: maybeText,
      status: optional(z.number()),
      redirectTo: maybeText,
    }),
  ),
  customTools: array(z.extend(apiTool, { code: text })),
});

export const reply = fields({
  role: literal('assistant'),
  content: array(
    z.discriminatedUnion('type', [
      fields({ type: literal('text'), text }),
      fields({ type: literal('thinking'), thinking: text, signature: text }),
      fields({ type: literal('redacted_thinking'), data: text }),
      fields({ type: literal('tool_use'), id: text, name: text, input: z.unknown() }),
    ]),
  ),
  stop_reason: text,
  usage: optional(
    fields({
      input_tokens: count,
      output_tokens: count,
      cache_creation_input_tokens: optional(count),
      cache_read_input_tokens: optional(count),
    }),
  ),
});

export const toolResult = fields({
  type: literal('tool_result'),
  tool_use_id: text,
  content: text,
  is_error: optional(z.boolean()),
});

export const modelError = fields({
  cause: z.enum([
    'bad_request',
    'auth',
    'not_found',
    'rate_limit',
    'overloaded',
    'server',
    'network',
    'cut_off',
    'broken_tool_json',
  ]),
  status: optional(count),
  message: text,
});

const rpc = array(fields({ from: z.enum(['harness', 'server']), message: z.unknown() }));

export const mcpServer = fields({ name: text, tools: array(apiTool), rpc, error: maybeText });

export const task = fields({
  id: text,
  command: text,
  outputFile: text,
  status: z.enum(['running', 'ended', 'stopped']),
  elapsedSeconds: z.number(),
  frames: array(fields({ atSecond: z.number(), changes, exitCode: optional(z.number()) })),
});

const details = fields({
  failure: optional(
    z.enum([
      'unknown_tool',
      'unavailable_tool',
      'invalid_input',
      'denied',
      'refused',
      'interrupted',
      'timeout',
      'not_found',
      'not_a_file',
      'too_large',
      'not_read_yet',
      'no_match',
      'many_matches',
      'no_change',
      'already_exists',
      'bad_pattern',
      'exit_code',
      'failed',
    ]),
  ),
  path: maybeText,
  lines: optional(z.tuple([z.number(), z.number()])),
  shown: optional(texts),
  canned: flag,
  rpc: optional(rpc),
});

const todo = fields({
  content: text,
  activeForm: text,
  status: z.enum(['pending', 'in_progress', 'completed']),
});

const effects = fields({
  cwd: maybeText,
  read: optional(texts),
  mode: optional(mode),
  todos: optional(array(todo)),
  task: optional(task),
  turnRules: optional(texts),
});

export const outcome = fields({
  content: text,
  isError: z.boolean(),
  details: optional(details),
  effects: optional(effects),
});

export const hookRun = fields({
  command: text,
  stdin: text,
  stdout: text,
  stderr: text,
  exitCode: z.nullable(z.number()),
});

export const hookRuling = fields({
  block: optional(fields({ command: text, message: text })),
  permission: optional(fields({ decision: z.enum(['allow', 'ask']), command: text, message: maybeText })),
  updatedInput: optional(z.unknown()),
  updatedOutput: maybeText,
  context: maybeText,
  halt: maybeText,
});

const layer = z.enum(['managed', 'flags', 'local', 'project', 'user', 'session']);

const reason = z.discriminatedUnion('kind', [
  fields({ kind: literal('rule'), part: maybeText, list: decision, rule: text, layer }),
  fields({ kind: literal('mode'), part: maybeText, mode }),
  fields({ kind: literal('hook'), part: maybeText, command: text, message: maybeText }),
  fields({ kind: literal('classifier'), part: maybeText, concern: maybeText }),
  fields({
    kind: literal('unclear'),
    part: maybeText,
    cause: z.enum(['syntax', 'expansion', 'length', 'git_elsewhere']),
  }),
  fields({
    kind: z.enum([
      'read_only',
      'no_rule',
      'outside_project',
      'protected_path',
      'critical_removal',
      'harmless',
      'question',
      'plan',
    ]),
    part: maybeText,
  }),
]);

export const grant = z.discriminatedUnion('kind', [
  fields({ kind: z.enum(['saved_rules', 'session_rules']), rules: texts }),
  fields({ kind: literal('mode'), mode }),
]);

export const verdict = fields({
  decision,
  reason,
  parts: optional(array(fields({ decision, reason }))),
  grant: optional(grant),
});

export const answer = z.discriminatedUnion('choice', [
  fields({ choice: literal('yes'), answers: optional(z.record(text, text)) }),
  fields({ choice: literal('always') }),
  fields({ choice: literal('no'), comment: maybeText }),
]);

export const delegation = fields({
  agentId: text,
  name: text,
  system: text,
  prompt: text,
  tools: optional(texts),
  disallowedTools: texts,
  mode: optional(mode),
  maxLaps: optional(z.number()),
  readsClaudeMd: z.boolean(),
});
