import { failed, type Outcome } from '../../log/outcome.ts';

export async function runToolCode(...call: unknown[]): Promise<Outcome> {
  return failed('failed', `Custom tools cannot run yet (${call.length}).`);
}
