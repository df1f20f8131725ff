import type { Importer } from '../import/importer.ts';
import { anthropicMessages } from './anthropic-messages.ts';
import { anthropicStream } from './anthropic-stream.ts';
import { atif } from './atif.ts';
import { claudeCode } from './claude/session-log.ts';
import { claudeStreamJson } from './claude/stream-json.ts';
import { codex } from './codex.ts';
import { geminiCli } from './gemini-cli.ts';
import { openAiChat } from './openai-chat.ts';
import { loopscopeRun } from './run.ts';

/** The first that recognises a record reads the file, so the least particular come last. */
export const IMPORTERS: readonly Importer[] = [
  loopscopeRun,
  atif,
  geminiCli,
  codex,
  claudeCode,
  claudeStreamJson,
  anthropicStream,
  openAiChat,
  anthropicMessages,
];
