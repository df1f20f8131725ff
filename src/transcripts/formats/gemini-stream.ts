import { Chat } from '../import/chat.ts';
import { inclusiveUsage } from '../import/content.ts';
import type { Importer, Parser } from '../import/importer.ts';
import type { Recorder } from '../import/recorder.ts';
import { asText, fields, string, timeOf, type Fields } from '../json.ts';
import type { StepOf } from '../model.ts';

class StreamParser implements Parser {
  private readonly chat: Chat;
  /** The text that the next piece continues. */
  private openText: StepOf<'text'> | undefined;

  constructor(private readonly recorder: Recorder) {
    this.chat = new Chat(recorder);
  }

  record(event: Fields): void {
    const { chat, recorder, openText } = this;
    const id = string(event.tool_id);
    const errorMessage = fields(event.error).message;
    recorder.time = timeOf(event.timestamp);
    this.openText = undefined;
    switch (event.type) {
      case 'init':
        chat.model = string(event.model);
        return chat.startSession();
      case 'message':
        if (event.role === 'user') return chat.addFromUser([{ kind: 'text', text: asText(event.content) }]);
        return this.addPiece(asText(event.content), event.delta ? openText : undefined);
      case 'tool_use':
        return chat.addFromModel([
          { kind: 'call', id, name: string(event.tool_name), input: event.parameters },
        ]);
      case 'tool_result': {
        const failure = event.status === 'error' ? 'failed' : undefined;
        return chat.addResult({ kind: 'result', id, text: asText(errorMessage ?? event.output), failure });
      }
      case 'error':
        return chat.add({
          kind: event.severity === 'warning' ? 'notice' : 'api_error',
          text: asText(event.message),
        });
      case 'result':
        if (errorMessage) chat.add({ kind: 'api_error', text: asText(errorMessage) });
        return this.addTotals(fields(event.stats));
      default:
        recorder.skipUnknown(event.type);
    }
  }

  end(): void {
    if (this.openText) this.chat.noteCutShort();
  }

  private addPiece(piece: string, openText: StepOf<'text'> | undefined): void {
    if (openText) openText.text += piece;
    else this.chat.addFromModel([{ kind: 'text', text: piece }]);
    const last = this.chat.agentSteps.groups.at(-1)?.at(-1);
    this.openText = last?.kind === 'text' ? last : undefined;
  }

  private addTotals(stats: Fields): void {
    const byModel = Object.entries(fields(stats.models)).filter(
      ([, each]) => 'output_tokens' in fields(each),
    );
    for (const [model, figures] of byModel.length > 0 ? byModel : [[this.chat.model, stats] as const]) {
      const { input_tokens, output_tokens, cached } = fields(figures);
      this.recorder.addStatedUsage(model, inclusiveUsage(input_tokens, output_tokens, cached));
    }
  }
}

export const geminiStream: Importer = {
  name: 'gemini-stream-json',
  flagsErrors: true,
  detect: (record) =>
    (record.type === 'init' && 'session_id' in record) || (record.type === 'tool_use' && 'tool_id' in record),
  parse: (recorder) => new StreamParser(recorder),
};
