import { Option, type Command } from 'commander';
import { LANGUAGE_CODES } from '../../text/languages.ts';
import type { RunOptions } from '../run-lesson.ts';

export function register(program: Command): void {
  program
    .command('run')
    .description('run a lesson in the terminal, saying yes to every permission question')
    .argument('<lesson>', 'an id or a folder')
    .addOption(
      new Option('--lang <language>', 'the language of prompts and labels')
        .choices(LANGUAGE_CODES)
        .default('en'),
    )
    .option('--json', 'print the log as a run file')
    .option('--prompt <text>', "send this instead of the lesson's prompts")
    .option('--live', 'let a real model drive, with the key in ANTHROPIC_API_KEY')
    .option('--model <id>', 'with --live: the model')
    .option('--base-url <url>', 'with --live: a server that speaks the Messages API')
    .action(async (name: string, options: RunOptions) =>
      (await import('../run-lesson.ts')).runLesson(name, options),
    );
}
