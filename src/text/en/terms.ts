/**
 * How glossary terms are spelled in explanations, as regular expressions that ignore case. These load with the first
 * lesson, so keep them short. Words that nearly every step uses, such as "model" and "tool", are left out.
 */
export default {
  harness: 'harness',
  lap: 'laps?',
  tool_use: 'tool_use',
  tool_result: 'tool_result',
  stop_reason: 'stop_reason(?:: \\w+)?|end_turn',
  messages: '^messages$',
  schema: '(?:input_|(?<!database ))schemas?',
  registry: 'registry',
  system_prompt: 'system prompt',
  context: 'context(?: window)?',
  // A single "token" is as likely to be a credential.
  token: '(?<!(?:API|access|login|session) )tokens|token(?= budget| count)',
  caching: 'prompt cach(?:e|ing)|caching',
  compaction: 'compaction|/compact',
  primitive: 'primitives?',
  is_error: 'is_error',
  injection: 'prompt injection',
  gate: 'gates?',
  mode: '(?:permission|plan) modes?',
  rule: '(?:permission|allow|ask|deny) rules?',
  layer: 'settings layers?|managed settings',
  hook: 'hooks?|P(?:re|ost)ToolUse',
  sub_agent: 'sub-?agents?',
  least_privilege: 'least privilege',
  mcp: 'MCP',
  claude_md: 'CLAUDE\\.md',
  skill: 'skills?',
  command: 'slash commands?',
};
