import { failed, type Outcome } from '../../log/outcome.ts';

export async function callServerTool(...call: unknown[]): Promise<Outcome> {
  return failed('failed', `MCP tools cannot run yet (${call.length}).`);
}
