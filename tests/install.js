// Installs Loopscope outside the checkout as a user would, and tries every command. It needs the registry.
// Usage: npm run test:install [-- pack|git]. Both start from the last commit.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const CHECKOUT = resolve(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'loopscope-install-'));
const clone = join(scratch, 'clone');

function run(command, cwd, env = process.env) {
  const started = performance.now();
  const output = execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
  console.log(`${((performance.now() - started) / 1000).toFixed(1).padStart(6)} s  ${command}`);
  return output;
}

const SOURCES = {
  pack() {
    run('npm pack', clone);
    return join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    );
  },
  git: () => `git+${pathToFileURL(clone)}`,
};

async function pageServedBy(main, args, cwd) {
  const child = spawn(process.execPath, [main, ...args, '--port', '0', '--no-open'], { cwd });
  try {
    for await (const output of child.stdout) {
      const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0];
      if (url) return await (await fetch(url)).text();
    }
    assert.fail(`loopscope ${args.join(' ')} served nothing.`);
  } finally {
    child.kill();
  }
}

async function tryInstall(way) {
  const prefix = join(scratch, way);
  const work = join(scratch, `${way} work`);
  mkdirSync(work);
  run(`npm install --global --prefix "${prefix}" "${SOURCES[way]()}"`, work);
  const installed = join(run(`npm root --global --prefix "${prefix}"`, work).trim(), 'loopscope');
  const env = { ...process.env, PATH: [join(prefix, 'bin'), prefix, process.env.PATH].join(delimiter) };
  const loopscope = (args) => run(`loopscope ${args}`, work, env);

  // npm leaves out some dot files, and a lesson's repo needs every one.
  const lessonFiles = run('git ls-files -z scenarios', clone).split('\0');
  assert.deepEqual(
    lessonFiles.filter((file) => !existsSync(join(installed, file))),
    [],
  );

  cpSync(join(clone, 'tests/fixtures/every-engine'), join(work, 'every-engine'), { recursive: true });
  cpSync(join(clone, 'tests/fixtures/reference/hooks.json'), join(work, 'cases.json'));
  assert.match(loopscope('--version'), /^\d+\.\d+\.\d+/);
  loopscope('new mine');
  assert.match(loopscope('check mine every-engine'), /2 of 2 lessons pass/);
  writeFileSync(join(work, 'run.json'), loopscope('run fix-typo --json'));
  assert.match(loopscope('inspect run.json'), /Edit/);
  loopscope('try cases.json');
  loopscope('export run.json -o run.html');
  loopscope('build mine fix-typo -o site');
  assert.ok(['run.html', 'site/index.html', 'site/sw.js'].every((file) => existsSync(join(work, file))));

  const main = join(installed, 'dist/cli/main.js');
  assert.match(await pageServedBy(main, [], work), /read-readme/);
  assert.match(await pageServedBy(main, ['serve', 'mine'], work), /Which port/);
  assert.match(await pageServedBy(main, ['open', 'run.json'], work), /Loopscope/);
  console.log(`Installed from ${way}: every command works.\n`);
}

try {
  run(`git clone --quiet "${CHECKOUT}" "${clone}"`);
  for (const way of process.argv[2] ? [process.argv[2]] : Object.keys(SOURCES)) await tryInstall(way);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
