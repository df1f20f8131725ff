import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { UserError } from './user-error.ts';

const EXIT_CODES =
  '\nExit codes: 0 all is well, 1 a check or a run failed, 2 the command or its input was wrong.';

const program = new Command('loopscope')
  .description(description)
  .version(version)
  .addHelpText('after', EXIT_CODES)
  .exitOverride();

const commands = import.meta.glob<{ register(program: Command): void }>('./commands/*.ts', { eager: true });
for (const { register } of Object.values(commands)) register(program);

// `loopscope run … | head` closes the pipe early, which is no fault.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof UserError) {
    console.error(error.message);
    process.exitCode = error.exitCode;
  } else throw error;
}
