import { InvalidArgumentError, type Command } from 'commander';
import { BUILT_SITE } from '../package-paths.ts';

export function register(program: Command): void {
  program
    .command('serve')
    .description('open the app in a browser (the default)')
    .argument('[lesson...]', 'folders to play in place of the course; the page reloads when they change')
    .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one', parsePort)
    .option('--no-open', 'do not open a browser')
    .action(async (names: string[], { port, open }: { port?: number; open: boolean }) => {
      const { openInBrowser, serveSite } = await import('../server.ts');
      const drafts = names.length > 0 ? (await import('../site/draft.ts')).draftHandler(names) : undefined;
      const url = await serveSite(BUILT_SITE, port, drafts);
      console.log(`Loopscope is at ${url}  (Ctrl+C stops it)`);
      if (open) await openInBrowser(url);
    });
}

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}
