import { blocksOf, inclusiveUsage, readContent } from '../import/content.ts';
import type { Importer, Parser } from '../import/importer.ts';
import type { Recorder } from '../import/recorder.ts';
import { asText, count, fields, objects, string, timeOf, type Fields } from '../json.ts';
import { geminiResponseText, hasFailedCommand } from './chat/gemini-parts.ts';

const OTHER_TYPES: unknown[] = ['user', 'info', 'warning', 'error'];
/** How the harness tells the model of a command that the person ran with `!`. */
const OWN_COMMAND = /^I ran the following shell command:\n```\w*\n([^]*?)\n```/;

type Entry = { line?: number } & (
  { message: Fields } | { rewindTo: unknown } | { replaced: true } | { summary: string; keptIds: unknown[] }
);

/** The journal rewrites messages, so a file is gathered first and played when it ends. */
class JournalParser implements Parser {
  private entries: Entry[] = [];
  private readonly byId = new Map<unknown, { message: Fields }>();
  private modelMessages = 0;

  constructor(private readonly recorder: Recorder) {}

  startFile(): void {
    this.end();
    this.recorder.main.startSession();
  }

  record(record: Fields): void {
    const { line } = this.recorder;
    const state = fields(record.$set ?? record);
    this.recorder.about.title = string(state.summary) ?? this.recorder.about.title;
    if (record.$rewindTo) this.entries.push({ rewindTo: record.$rewindTo, line });
    else if (Array.isArray(state.messages)) this.gatherList(objects(state.messages));
    else if (record.type) this.gather(record);
    else if (!record.$set && !record.sessionId) this.recorder.skipUnknown(Object.keys(record)[0]);
  }

  private gatherList(messages: Fields[]): void {
    const { line } = this.recorder;
    const fresh = this.modelMessages > 0 ? messages.filter(({ id }) => !this.byId.has(id)) : [];
    const summary = fresh
      .map(({ type, content }) => (type === 'user' ? readContent(content).text : ''))
      .find((text) => text.includes('</state_snapshot>'));
    if (summary) {
      // What a compression keeps is written again, under new ids.
      for (const message of fresh) if (message.id !== undefined) this.byId.set(message.id, { message });
      return void this.entries.push({ summary, keptIds: fresh.map(({ id }) => id), line });
    }
    if (fresh.some(({ type }) => type === 'gemini')) this.entries.push({ replaced: true, line });
    for (const message of messages) this.gather(message);
  }

  private gather(message: Fields): void {
    const known = this.byId.get(message.id);
    if (known) return void (known.message = { ...known.message, ...message });
    const entry = { message, line: this.recorder.line };
    if (message.type === 'gemini') this.modelMessages++;
    if (message.id !== undefined) this.byId.set(message.id, entry);
    this.entries.push(entry);
  }

  end(): void {
    const { recorder } = this;
    const firstSteps = new Map<unknown, number>();
    const answered = new Set<string>();
    for (const entry of this.entries) {
      [recorder.line, recorder.time] = [entry.line, undefined];
      if ('rewindTo' in entry) recorder.main.add({ kind: 'rewind', to: firstSteps.get(entry.rewindTo) });
      else if ('replaced' in entry) recorder.main.add({ kind: 'gap', cause: 'history_replaced' });
      else if ('summary' in entry) {
        recorder.main.add({ kind: 'compaction' });
        recorder.main.add({ kind: 'context', source: 'summary', text: entry.summary });
        for (const id of entry.keptIds) firstSteps.set(id, recorder.stepCount);
      } else {
        firstSteps.set(entry.message.id, recorder.stepCount);
        recorder.time = timeOf(entry.message.timestamp);
        if (entry.message.type === 'gemini' || entry.message.type === 'qwen')
          this.addReply(entry.message, answered);
        else this.addOther(entry.message, answered);
      }
    }
    [this.entries, this.modelMessages] = [[], 0];
    this.byId.clear();
  }

  private addReply(message: Fields, answered: Set<string>): void {
    const agentSteps = this.recorder.main;
    const { input, output, cached, thoughts: thoughtTokens } = fields(message.tokens);
    // Thoughts are counted apart, and billed as output.
    const generated = count(output) === undefined ? undefined : Number(output) + (count(thoughtTokens) ?? 0);
    const reply = agentSteps.startReply({
      model: string(message.model),
      usage: inclusiveUsage(input, generated, cached),
    });
    const thoughts = objects(message.thoughts).map(
      (each) => `${asText(each.subject)}\n${asText(each.description)}`,
    );
    if (thoughts.length > 0) agentSteps.add({ kind: 'thinking', text: thoughts.join('\n\n') }, reply);
    const content = readContent(
      blocksOf(message.content).filter((part) => !part.functionCall && !part.thought),
    );
    if (content.text) agentSteps.add({ kind: 'text', ...content }, reply);
    const calls = objects(message.toolCalls);
    for (const call of calls) agentSteps.call(reply, asText(call.id), string(call.name), call.args);
    for (const { id, name, result, status } of calls) {
      if (result === undefined || result === null) continue;
      const { text, images } = readContent(blocksOf(result).map(responseText));
      const hasFailed = status === 'error' || hasFailedCommand(name, text);
      const failure = status === 'cancelled' ? 'interrupted' : hasFailed ? 'failed' : undefined;
      agentSteps.result(asText(id), text, { images, failure });
      answered.add(asText(id));
    }
  }

  private addOther({ type, content }: Fields, answered: Set<string>): void {
    const agentSteps = this.recorder.main;
    const parts = blocksOf(content);
    // A result is written twice: inside its call, and as a user message.
    for (const part of parts.filter(({ functionResponse }) => functionResponse)) {
      const id = asText(fields(part.functionResponse).id);
      if (!answered.has(id)) agentSteps.result(id, readContent(responseText(part)).text);
    }
    const { text, images } = readContent(parts.filter(({ functionResponse }) => !functionResponse));
    if (!OTHER_TYPES.includes(type)) return this.recorder.skipUnknown(type);
    if (!text && !images) return;
    const command = OWN_COMMAND.exec(text)?.[1];
    if (type === 'error') agentSteps.add({ kind: 'api_error', text });
    else if (type !== 'user')
      agentSteps.add(
        text.startsWith('Request cancelled') ? { kind: 'interrupt', text } : { kind: 'notice', text },
      );
    else if (text.startsWith('<session_context>')) {
      this.recorder.about.cwd ??= /Workspace Directories:\*\*\n +- (.+)/.exec(text)?.[1];
      agentSteps.add({ kind: 'context', source: 'harness', label: 'session_context', text });
    } else if (command !== undefined) {
      agentSteps.add({ kind: 'command', text: `!${command}` });
      agentSteps.add({ kind: 'context', source: 'command', text });
    } else agentSteps.add({ kind: 'prompt', text, images });
  }
}

function responseText(part: Fields): Fields {
  if (!part.functionResponse) return part;
  return { text: geminiResponseText(fields(part.functionResponse).response) };
}

export const geminiCli: Importer = {
  name: 'gemini-cli',
  flagsErrors: true,
  detect: (record) => ('sessionId' in record && 'projectHash' in record) || record.type === 'gemini',
  parse: (recorder) => new JournalParser(recorder),
};
