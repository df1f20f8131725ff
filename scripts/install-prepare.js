// Builds the project when npm packs it, links it or installs it from a git URL.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { env } = process;
const here = realpathSync('.');

// For a git URL, npm runs `npm install` in a temporary clone and then packs it. Building for the second is enough.
if (env._PACOTE_NO_PREPARE_ && realpathSync(env.INIT_CWD) === here) process.exit();

// With --global, that first step also links the clone where the package belongs, and the link outlives the clone.
if (env.npm_config_global === 'true' && basename(here).startsWith('git-clone')) {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const installed = join(env.npm_config_global_prefix, lib, 'node_modules/loopscope');
  if (lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

// To stderr, because `npm pack` prints the file's name on stdout.
execSync('node scripts/install-packages.js && npm run build', { stdio: ['ignore', 2, 2] });
