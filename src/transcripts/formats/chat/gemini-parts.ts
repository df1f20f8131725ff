import type { Part } from '../../import/chat.ts';
import { imageOf, inclusiveUsage } from '../../import/content.ts';
import { specialTier, withTier } from '../../import/price-tier.ts';
import { asText, count, fields, isFields, string, type Fields } from '../../json.ts';
import type { RecordedUsage } from '../../model.ts';

const END_OF_RESULT = 400;

/** The REST API spells a key `functionCall`, and a Python dump `function_call`. */
export function geminiField(record: Fields, name: string): unknown {
  return record[name] ?? record[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)] ?? undefined;
}

export function geminiResponseText(response: unknown): string {
  return asText(fields(response).error || (fields(response).output ?? response));
}

/** The shell of Gemini CLI and Qwen Code calls a run a success whatever the exit code, which follows the output. */
export function hasFailedCommand(tool: unknown, text: string): boolean {
  const exitCode = text
    .slice(-END_OF_RESULT)
    .match(/^Exit Code: .*/gm)
    ?.at(-1);
  return tool === 'run_shell_command' && /: -?[1-9]/.test(exitCode ?? '');
}

export function geminiParts(part: Fields): Part[] | undefined {
  if (part.type !== undefined) return undefined;
  const call = geminiField(part, 'functionCall');
  if (isFields(call))
    return [{ kind: 'call', id: string(call.id), name: string(call.name), input: call.args }];
  const result = geminiField(part, 'functionResponse');
  if (isFields(result)) {
    const { id, name, response } = result;
    const text = geminiResponseText(response);
    const failure = fields(response).error || hasFailedCommand(name, text) ? 'failed' : undefined;
    return [{ kind: 'result', id: string(id), name: string(name), text, failure }];
  }
  if (part.thought) return [{ kind: 'thinking', text: asText(part.text) }];
  for (const label of ['executableCode', 'codeExecutionResult']) {
    const code = geminiField(part, label);
    if (code) return [{ kind: 'server_tool', label, text: asText(code) }];
  }
  const data = fields(geminiField(part, 'inlineData') ?? geminiField(part, 'fileData'));
  const mimeType = geminiField(data, 'mimeType');
  const image = mimeType ? imageOf({ inlineData: { mimeType, data: data.data } }) : undefined;
  if (image) return [{ kind: 'text', text: '', images: [image] }];
  return typeof part.text !== 'string' && geminiField(part, 'thoughtSignature') ? [] : undefined;
}

/** Thoughts are billed as output. Google counts them apart; other providers' totals show that they are inside. */
export function geminiUsage(metadata: unknown): RecordedUsage | undefined {
  const figure = (name: string): number | undefined =>
    count(geminiField(fields(metadata), `${name}TokenCount`));
  const input = figure('prompt');
  const output = figure('candidates');
  if (input === undefined && output === undefined) return undefined;
  const areThoughtsInside = figure('total') === (input ?? 0) + (output ?? 0);
  const thoughts = areThoughtsInside ? 0 : (figure('thoughts') ?? 0);
  const tier = geminiField(fields(metadata), 'trafficType') ?? geminiField(fields(metadata), 'serviceTier');
  return withTier(
    inclusiveUsage(input, (output ?? 0) + thoughts, figure('cachedContent')),
    specialTier(tier),
  );
}
