import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { DIST } from './cli.ts';

/** Starts `loopscope open`, and gives the whole address that it prints. */
export async function servingReplay(paths) {
  const args = [join(DIST, 'cli/main.js'), 'open', ...paths, '--port', '0', '--no-open'];
  const child = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
  return { link: /http:\S+/.exec(await once(child.stdout, 'data'))[0], stop: () => void child.kill() };
}
