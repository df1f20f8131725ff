import { InvalidArgumentError, type Command } from 'commander';
import { BUILT_SITE } from '../package-paths.ts';

export function register(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('open the app in a browser (the default)')
    .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one', parsePort)
    .option('--no-open', 'do not open a browser')
    .action(async ({ port, open }: { port?: number; open: boolean }) => {
      const { openInBrowser, serveSite } = await import('../server.ts');
      const url = await serveSite(BUILT_SITE, port);
      console.log(`Loopscope is at ${url}  (Ctrl+C stops it)`);
      if (open) await openInBrowser(url);
    });
}

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}
