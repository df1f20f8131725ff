import { Chat, type Part } from '../import/chat.ts';
import type { Importer } from '../import/importer.ts';
import { tierOfProvider, withTier } from '../import/price-tier.ts';
import { stopReasonOf } from '../import/stop-reason.ts';
import { asText, count, fields, isFields, objects, string, timeOf, type Fields } from '../json.ts';
import type { RecordedUsage, ResultFailure } from '../model.ts';
import { partsOf } from './chat/parts.ts';

/** Parts that are no part of the conversation. */
const BOOKKEEPING: unknown[] = [
  'step-start',
  'step-finish',
  'snapshot',
  'patch',
  'agent',
  'compaction',
  'retry',
];

/** Newer versions leave reasoning out of `output`, which the total shows. */
function usageOf(tokens: unknown): RecordedUsage | undefined {
  if (!isFields(tokens)) return undefined;
  const figure = (value: unknown): number => count(value) ?? 0;
  const [input, output, reasoning] = [figure(tokens.input), figure(tokens.output), figure(tokens.reasoning)];
  const [read, write] = [figure(fields(tokens.cache).read), figure(fields(tokens.cache).write)];
  const isApart = reasoning > output || figure(tokens.total) >= input + output + reasoning + read + write;
  return {
    input_tokens: input,
    output_tokens: output + (isApart ? reasoning : 0),
    cache_read_input_tokens: read,
    cache_creation_input_tokens: write,
  };
}

function failureOf({ status, error, metadata }: Fields): ResultFailure | undefined {
  if (status !== 'error') return fields(metadata).exit ? 'failed' : undefined;
  if (/The user rejected permission/.test(asText(error))) return 'refused';
  return /^Tool execution aborted/.test(asText(error)) ? 'interrupted' : 'failed';
}

function toolParts({ callID, tool, state: value }: Fields): Part[] {
  const state = fields(value);
  const call: Part = { kind: 'call', id: string(callID), name: string(tool), input: state.input };
  if (state.status !== 'completed' && state.status !== 'error') return [call];
  const text = asText(state.error ?? state.output);
  return [call, { kind: 'result', id: string(callID), text, failure: failureOf(state) }];
}

function convert(part: Fields): Part[] {
  if (BOOKKEEPING.includes(part.type)) return [];
  if (part.type === 'tool') return toolParts(part);
  if (part.type === 'subtask') return [{ kind: 'context', label: 'subtask', text: asText(part.prompt) }];
  if (part.synthetic) return [{ kind: 'context', label: 'synthetic', text: asText(part.text) }];
  return partsOf(part);
}

/** One message can hold several requests, each closed by a `step-finish` with its own tokens. */
function addAssistant(chat: Chat, info: Fields, parts: Fields[]): void {
  const steps: Fields[][] = [[]];
  for (const part of parts) {
    const step = steps.at(-1) ?? [];
    if (part.type === 'step-start' && step.some(({ type }) => type === 'step-finish')) steps.push([part]);
    else step.push(part);
  }
  for (const step of steps) {
    const finish = step.find(({ type }) => type === 'step-finish');
    const usage = usageOf(steps.length > 1 ? finish?.tokens : (info.tokens ?? finish?.tokens));
    chat.startReply({
      model: string(info.modelID),
      usage: withTier(usage, tierOfProvider(info.providerID)),
      stopReason: stopReasonOf(finish?.reason ?? info.finish),
    });
    chat.addFromModel(step.flatMap(convert));
  }
  // A model that is paid for by subscription records no cost.
  chat.recorder.addStated('costUsd', count(info.cost) || undefined);
  if (info.summary === true) {
    chat.add({ kind: 'compaction' });
    const text = parts.flatMap((part) => (part.type === 'text' ? asText(part.text) : [])).join('\n');
    chat.add({ kind: 'context', source: 'summary', text });
  }
  if (!isFields(info.error)) return;
  const text = asText(fields(info.error.data).message ?? info.error.name);
  chat.add({ kind: info.error.name === 'MessageAbortedError' ? 'interrupt' : 'api_error', text });
}

export const openCode: Importer = {
  name: 'opencode',
  flagsErrors: true,
  detect: ({ info, messages }) => asText(fields(info).id).startsWith('ses_') && Array.isArray(messages),
  parse(recorder) {
    const chat = new Chat(recorder);
    const given = new Set<unknown>();
    const subAgents = new Set<string>();
    return {
      record(record) {
        const session = fields(record.info);
        if (!Array.isArray(record.messages)) return recorder.skipUnknown(Object.keys(record)[0]);
        given.add(session.id);
        recorder.about.title ??= string(session.title);
        recorder.about.cwd ??= string(session.directory);
        recorder.about.harnessVersion ??= string(session.version);
        chat.startSession();
        // What `/undo` took back stays in the export until the next prompt.
        const { messageID: firstUndone, partID } = fields(session.revert);
        let undoneFrom: number | undefined;
        for (const message of objects(record.messages)) {
          const info = fields(message.info);
          if (firstUndone && !partID && info.id === firstUndone) undoneFrom = recorder.stepCount;
          const parts = objects(message.parts);
          recorder.time = timeOf(fields(info.time).created);
          if (info.role === 'assistant') addAssistant(chat, info, parts);
          else if (info.role === 'user') chat.addFromUser(parts.flatMap(convert));
          else recorder.skipUnknown(info.role);
          for (const { tool, state } of parts) {
            const child = string(fields(fields(state).metadata).sessionId);
            if (tool === 'task' && child) subAgents.add(child);
          }
        }
        if (undoneFrom !== undefined) chat.add({ kind: 'rewind', to: undoneFrom });
      },
      end() {
        for (const name of subAgents) if (!given.has(name)) recorder.warn({ code: 'missing_file', name });
      },
    };
  },
};
