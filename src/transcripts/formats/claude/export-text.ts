import { Chat } from '../../import/chat.ts';
import type { Importer } from '../../import/importer.ts';
import type { Fields } from '../../json.ts';
import type { ResultFailure } from '../../model.ts';

const BANNER = /Claude Code v(\d[\d.]*)|Welcome to Claude Code/;
const BANNER_LINES = 20;
const PROMPT = /^[❯>](?: |$)/;
const INDENTED_PROMPT = /^ +[❯>] /;
const BULLET = /^[⏺●]\uFE0F? ?/;
const OUTPUT = /^\s*⎿\s*/;
const STATUS = /^(?:[✻✽✶✢✳∴※] |[═─━]{3}|[╭╰│])/;
const FOLDED_VERB = String.raw`(?:Read|Searched|Listed|Ran|Wrote|Edited|Recalled|Called|Queried|Fetched|Reading|Searching|Thought for [\w ]+, \w+)(?: for)?`;
const FOLDED_THINGS = String.raw`\d+ (?:\w+ )?(?:files?|patterns?|director(?:y|ies)|commands?|memor(?:y|ies))`;
/** A narrow terminal wraps the line anywhere in the list or the hint. */
const FOLDED_END = String.raw`(?:,[\w ,]*)?…?(?: \(ctrl\+\w(?: to(?: expand\))?)?)?$`;
/** Newer versions fold several calls into one such line. */
const FOLDED = new RegExp(
  String.raw`^\s*(?:[⏺●∴] )?(?:${FOLDED_VERB} ${FOLDED_THINGS}${FOLDED_END}|\d+ [\w -]*agents (?:finished|launched))`,
);
const CALL =
  /^([\w:.-]+(?: [A-Z]\w*)?|[^()\n]{1,200} \(MCP\))\(([^]*)\)(?:\s+(?:timeout: [\w ]+|(?:Haiku|Sonnet|Opus) [\d.]+))?$/;
const CALL_WITHOUT_ARGUMENTS =
  /^(?:(Update Todos|Read Todos|[^()\n]{1,200} \(MCP\))|(Task Output|Agent Output) (\w+))$/;
const KNOWN_TOOLS =
  /^(?:Bash|Read|Write|Update|Create|Edit|Search|List|Fetch|Web Search|Task|Agent|Explore|Skill)$|\(MCP\)$/;
const NOT_A_RESULT = /^(?:Tip:|(?:Running|Waiting)…$|API Error)/;
const AGENT_NEWS = /^(?:Agent|Background command) ".*" (?:completed|failed|was stopped)/;
const FOLDED_THINKING = /^\s*(?:∴ )?Thought for \d[^,]*\(ctrl\+\w to [\w ]+\)$/;
const THINKING = /^[✻∴] Thinking…/;
const INTERRUPTED = /^Interrupted\b/;

/** Lines that open with one mark. `outputs` are the `⎿` blocks under them. */
interface Entry {
  line: number;
  head: string[];
  outputs: string[][];
}

/** The banner and status lines, whose text is not played. */
function isDecoration({ head }: Entry): boolean {
  const [first = ''] = head;
  if (PROMPT.test(first) || BULLET.test(first) || THINKING.test(first)) return false;
  return STATUS.test(first) || head.slice(0, BANNER_LINES).some((line) => BANNER.test(line));
}

/** A line that continues another is indented by two. Under a decoration, nothing continues. */
function isIndentedPrompt(line: string, last: Entry | undefined): boolean {
  if (!INDENTED_PROMPT.test(line)) return false;
  return !line.startsWith('  ') || !last || isDecoration(last);
}

function entriesOf(lines: string[]): Entry[] {
  const entries: Entry[] = [];
  for (const [index, written] of lines.entries()) {
    if (FOLDED_THINKING.test(written)) continue;
    const last = entries.at(-1);
    const line = isIndentedPrompt(written, last) ? written.trimStart() : written;
    const isFolded = (!lines[index - 1] || line.includes('Thought for')) && FOLDED.test(line);
    const opens = PROMPT.test(line) || BULLET.test(line) || STATUS.test(line) || line.startsWith('! ');
    if (!last || opens || isFolded) entries.push({ line: index + 1, head: [line], outputs: [] });
    else if (OUTPUT.test(line)) last.outputs.push([line.replace(OUTPUT, '')]);
    else if (last.outputs.length > 0) last.outputs.at(-1)?.push(line.replace(/^ {1,5}/, ''));
    else last.head.push(line.replace(/^ {1,2}/, ''));
  }
  return entries;
}

/** In prose such as `Read(a) failed (twice)`, the first bracket closes early. */
function staysOpen(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[()]/g)) if ((depth += bracket === '(' ? 1 : -1) < 0) return false;
  return true;
}

function inputOf(name: string, written: string): Fields {
  const text = written.replace(/\n +/g, '\n');
  if (name === 'Bash') return { command: text };
  return /^(?:Read|Write|Update|Create|Edit)$/.test(name)
    ? { path: text.replaceAll('\n', '') }
    : { shown: text };
}

function failureOf(output: string): ResultFailure | undefined {
  if (INTERRUPTED.test(output)) return 'interrupted';
  if (/^(?:User rejected|No \(tell Claude|Tool use rejected)/.test(output)) return 'refused';
  return /^Error\b/.test(output) ? 'failed' : undefined;
}

/** Returns whether the entry is a call. */
function addCall(chat: Chat, text: string, outputs: string[]): boolean {
  const results = outputs.filter((output) => !NOT_A_RESULT.test(output));
  const [, tool, written = ''] = CALL.exec(text) ?? [];
  const bare = results.length > 0 ? CALL_WITHOUT_ARGUMENTS.exec(text) : null;
  const hasOwnResult = results.some((output) => !INTERRUPTED.test(output));
  const isCall = tool !== undefined && (hasOwnResult || (KNOWN_TOOLS.test(tool) && staysOpen(written)));
  const name = bare?.[1] ?? bare?.[2] ?? (isCall ? tool : undefined);
  if (name === undefined) return false;
  chat.addFromModel([{ kind: 'call', name, input: inputOf(name, bare ? (bare[3] ?? '') : written) }]);
  const failure = results.map(failureOf).find(Boolean);
  if (results.length > 0) chat.addResult({ kind: 'result', name, text: results.join('\n'), failure });
  return true;
}

function addOutput(chat: Chat, text: string): void {
  if (INTERRUPTED.test(text)) chat.add({ kind: 'interrupt', text });
  else chat.add({ kind: text.startsWith('API Error') ? 'api_error' : 'notice', text });
}

function addEntry(chat: Chat, entry: Entry): void {
  const [first = ''] = entry.head;
  const outputs = entry.outputs.map((lines) => lines.join('\n').trim());
  const text = entry.head.join('\n').replace(BULLET, '').trim();
  if (FOLDED.test(first)) {
    chat.recorder.skipCall();
    return chat.add({ kind: 'notice', label: 'folded', text: [text, ...outputs].join('\n') });
  }
  if (PROMPT.test(first)) {
    const typed = text.slice(1).trim();
    if (typed) chat.add({ kind: /^\/[\w:-]+(?:\s|$)/.test(typed) ? 'command' : 'prompt', text: typed });
  } else if (first.startsWith('! ')) chat.add({ kind: 'command', text: `!${text.slice(2)}` });
  else if (AGENT_NEWS.test(text)) chat.add({ kind: 'notice', text });
  else if (BULLET.test(first)) {
    if (addCall(chat, text, outputs)) return;
    if (outputs.some((output) => !NOT_A_RESULT.test(output) && !INTERRUPTED.test(output)))
      chat.recorder.skipCall();
    chat.addFromModel([{ kind: 'text', text }]);
  } else if (/Conversation compacted/.test(first)) chat.add({ kind: 'compaction' });
  else if (THINKING.test(first))
    chat.addFromModel([{ kind: 'thinking', text: entry.head.slice(1).join('\n').trim() }]);
  else {
    chat.endReply();
    // A copy of the terminal can start in the middle of anything.
    if (!isDecoration(entry) && text) chat.add({ kind: 'notice', text });
  }
  for (const output of outputs) addOutput(chat, output);
}

/** What `/export` writes, or the terminal as it was copied. Long arguments and results are shortened in it. */
export const claudeExport: Importer = {
  name: 'claude-export',
  flagsErrors: true,
  detectText(head) {
    const has = (pattern: RegExp): boolean => head.some((line) => pattern.test(line));
    return has(BULLET)
      ? has(PROMPT) || has(OUTPUT) || has(BANNER)
      : has(PROMPT) && has(/^[ ▐│╭].*Claude Code/);
  },
  parse(recorder) {
    const chat = new Chat(recorder);
    return {
      text(padded) {
        const lines = padded.map((line) => line.replaceAll('\u00A0', ' ').trimEnd());
        recorder.about.harnessVersion ??= BANNER.exec(lines.slice(0, BANNER_LINES).join('\n'))?.[1];
        chat.startSession();
        for (const entry of entriesOf(lines)) {
          recorder.line = entry.line;
          addEntry(chat, entry);
        }
      },
    };
  },
};
