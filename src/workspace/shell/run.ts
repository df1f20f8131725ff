import {
  Bash,
  defineCommand,
  getCommandNames,
  InMemoryFs,
  MountableFs,
  type CommandName,
  type BashExecResult,
} from 'just-bash/browser';
import { Buffer } from 'node:buffer';
import { HOME, PROJECT } from '../../log/files.ts';
import { wellFormed } from '../cut.ts';
import type { Host } from '../host.ts';
import { replacing } from '../replacing.ts';
import { interleave } from './amend.ts';
import { Clock } from './clock.ts';
import type { Outline, ShellRequest, ShellResult } from './contract.ts';
import { CannedCurl } from './curl.ts';
import { Devices } from './devices.ts';
import { YES_COMMANDS } from './endless.ts';
import { lacksIn, LastOfPath, notingLacks } from './lacks.ts';
import { outlineOf } from './outline.ts';
import { programs } from './programs.ts';
import { limitBracesForUnseenCode } from './ranges.ts';
import { Scripts } from './scripts.ts';
import { startShell } from './start-shell.ts';
import { commandOf, quotedWord, statementOf } from './syntax.ts';
import { TEXT_TOOLS } from './text-tools.ts';
import { VolumeFs } from './volume-fs.ts';

// Some of just-bash's commands take Node's global for granted.
globalThis.Buffer ??= Buffer;

/** html-to-markdown needs a DOM, which a worker lacks. */
const COMMANDS = getCommandNames().filter((name) => name !== 'html-to-markdown') as CommandName[];

const ENVIRONMENT = { HOME, USER: 'learner', SHELL: '/bin/bash', LANG: 'C.UTF-8', TZ: 'UTC' };

/** Counts stop most endless commands long before the deadline, and at the same place every time. */
const LIMITS = { maxCommandCount: 100_000, maxLoopIterations: 100_000, maxOutputSize: 32 * 2 ** 20 };

/** How just-bash says that it gave up, in words meant for its embedder. */
const GAVE_UP =
  /^bash: (?!brace expansion).*(?:too many (?:commands|iterations)|execution deadline|execution aborted|work limit exceeded).*\n/gm;
const NOT_IN_BROWSER = /command not available in browser environments\..*/g;

/** Runs one command line in a new shell on the host's volume. */
export async function runShell(host: Host, request: ShellRequest): Promise<ShellResult> {
  const { volume } = host.disk;
  const { timeoutMs } = request;
  const cwd = volume.existsSync(request.cwd) ? request.cwd : PROJECT;
  const envFile = request.envFile && volume.existsSync(request.envFile) ? request.envFile : undefined;
  const deadline = Date.now() + timeoutMs;
  const clock = new Clock(request.sleepLimitMs ?? timeoutMs);
  const missing = new Set<string>();
  const scripts = new Scripts();
  const curl = new CannedCurl(request.web, missing);
  const bash = new Bash({
    fs: new MountableFs({
      base: new VolumeFs(volume),
      // The shell fills these itself. They are mounted apart, so that they never reach the log.
      mounts: [
        { mountPoint: '/bin', filesystem: new LastOfPath(missing) },
        { mountPoint: '/usr', filesystem: new InMemoryFs() },
        { mountPoint: '/dev', filesystem: new Devices() },
      ],
    }),
    cwd,
    env: { ...ENVIRONMENT, ...request.env },
    commands: COMMANDS,
    fetch: curl.fetch,
    customCommands: [
      ...programs({ host, deadline, clock, missing }),
      ...TEXT_TOOLS,
      ...YES_COMMANDS,
      ...clock.commands,
      scripts.command,
      defineCommand('bash', startShell),
      defineCommand('sh', startShell),
      curl.command,
    ].map((command) => notingLacks(command, missing)),
    executionLimits: { ...LIMITS, maxExecutionTimeMs: timeoutMs },
    // It patches globals to guard a host's secrets, and the worker has none.
    defenseInDepth: false,
  });
  let outline: Outline | undefined;
  bash.registerTransformPlugin({
    name: 'amend',
    // Called for the command line, and then for each script that it starts.
    transform({ ast }) {
      const isCommandLine = !outline;
      outline ??= outlineOf(ast);
      limitBracesForUnseenCode(ast, bash);
      if (isCommandLine && request.interleave) interleave(ast.statements);
      if (isCommandLine && envFile)
        ast.statements.unshift(statementOf(commandOf('source', quotedWord(envFile))));
      scripts.complete(ast);
      return { ast };
    },
  });

  const { stdout, stderr, exitCode, env } = await repeatably(() => execute(bash, request));
  for (const lack of lacksIn(stderr)) missing.add(lack);
  const wasCutShort = [124, 126].includes(exitCode) && stderr.search(GAVE_UP) >= 0;
  const stopped = clock.ranOut ? 'sleep' : wasCutShort || Date.now() >= deadline ? 'work' : undefined;
  return {
    stdout: wellFormed(stdout).replace(NOT_IN_BROWSER, 'command not found'),
    stderr: wellFormed(stderr)
      .replace(NOT_IN_BROWSER, 'command not found')
      .replace(GAVE_UP, (line) => (stopped ? '' : line)),
    exitCode: stopped ? null : exitCode,
    cwd: env.PWD && volume.existsSync(env.PWD) ? String(volume.realpathSync(env.PWD)) : cwd,
    outline,
    ...(stopped && { stopped }),
    ...(missing.size > 0 && { missing: [...missing] }),
    ...(curl.wasUsed && { canned: true }),
  };
}

async function execute(bash: Bash, { command, stdin }: ShellRequest): Promise<BashExecResult> {
  try {
    return await bash.exec(command, { stdin, rawScript: true });
  } catch (error) {
    return {
      stdout: '',
      stderr: `bash: ${error instanceof Error ? error.message : error}\n`,
      exitCode: 1,
      env: {},
    };
  }
}

/** `$RANDOM` and awk's `rand` are seeded, and sorting ignores the browser's language. */
function repeatably<Result>(work: () => Promise<Result>): Promise<Result> {
  let state = 20_260_105;
  const random = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  function byCodeUnit(this: string, other: string): number {
    return this < other ? -1 : Number(this > other);
  }
  return replacing(Math, 'random', random, () =>
    replacing(String.prototype, 'localeCompare', byCodeUnit, work),
  );
}
