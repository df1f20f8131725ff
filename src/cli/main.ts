import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { MANIFEST } from './package-paths.ts';
import { printable } from './print-event.ts';
import { UserError } from './user-error.ts';

const EXIT_CODES =
  '\nExit codes: 0 all is well, 1 a check or a run failed, 2 the command or its input was wrong.';

const { description, version } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
const program = new Command('loopscope')
  .description(description)
  .version(version)
  .addHelpText('after', EXIT_CODES)
  .showHelpAfterError('(add --help to see how it is used)')
  .exitOverride();

const commands = import.meta.glob<{ register(program: Command): void }>('./commands/*.ts', { eager: true });
for (const { register } of Object.values(commands)) register(program);

// `loopscope run … | head` closes the pipe early, which is no fault.
process.stdout.on('error', () => process.exit());

// Not commander's default command, which would take a mistyped command for a lesson.
const given = process.argv.slice(2);
const args = /^(--port|--no-open|$)/.test(given[0] ?? '') ? ['serve', ...given] : given;

try {
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof UserError || isRefusedBySystem(error)) {
    // The message may quote a file, which must not be able to steer the terminal.
    console.error(printable(error.message));
    process.exitCode = error instanceof UserError ? error.exitCode : 2;
  } else throw error;
}

/** Such as a folder that may not be written. Its message names the cause and the path. */
function isRefusedBySystem(error: unknown): error is Error {
  return error instanceof Error && 'syscall' in error;
}
