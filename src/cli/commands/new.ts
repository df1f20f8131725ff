import { Option, type Command } from 'commander';
import { LANGUAGE_CODES, type Language } from '../../text/languages.ts';

export function register(program: Command): void {
  program
    .command('new')
    .description('start a lesson of your own in a new folder')
    .argument('<name>', 'the folder to make')
    .addOption(new Option('--lang <language>', 'write it in this language only').choices(LANGUAGE_CODES))
    .action(async (name: string, { lang }: { lang?: Language }) =>
      (await import('../new-lesson.ts')).newLesson(name, lang),
    );
}
