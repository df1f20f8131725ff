import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('build')
    .description('check lessons, and write a static site with them as its course')
    .argument('<lesson...>', 'lesson folders, folders of lessons, or ids of bundled lessons')
    .requiredOption('-o, --out <folder>', 'where to write: a new or empty folder, or an earlier build')
    .action(async (names: string[], { out }: { out: string }) =>
      (await import('../site/build.ts')).buildSite(names, out),
    );
}
