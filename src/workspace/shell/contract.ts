import type { WebPage } from '../../log/setup.ts';

export interface ShellRequest {
  command: string;
  cwd: string;
  stdin?: string;
  env?: Record<string, string>;
  /** Real time. */
  timeoutMs: number;
  /** How long the command may sleep on the simulated clock. By default, `timeoutMs`. */
  sleepLimitMs?: number;
  web: WebPage[];
}

export interface ShellResult {
  stdout: string;
  stderr: string;
  /** `null` when the command ran out of time. */
  exitCode: number | null;
  cwd: string;
  /** Some of the output came from the canned web. */
  canned?: true;
}
