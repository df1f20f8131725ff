import { fieldsOf } from '../../log/messages.ts';
import { failed, type Outcome, type RpcMessage } from '../../log/outcome.ts';
import type { Host } from '../host.ts';
import { CONFIG_NAME, readServers } from './config.ts';
import { withServer } from './connect.ts';

export async function callServerTool(
  { disk }: Host,
  server: string,
  tool: string,
  input: unknown,
): Promise<Outcome> {
  const rpc: RpcMessage[] = [];
  try {
    const entry = readServers(disk.files).get(server);
    if (!entry) return failed('not_found', `${CONFIG_NAME} no longer lists the server "${server}".`);
    const result = await withServer(disk, entry, rpc, (client) => {
      // The handshake was shown when the server was discovered.
      rpc.length = 0;
      return client.callTool({ name: tool, arguments: fieldsOf(input) });
    });
    const content = result.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
    return result.isError
      ? failed('failed', content, { rpc })
      : { content, isError: false, details: { rpc } };
  } catch (error) {
    return failed('failed', (error as Error).message, { rpc });
  }
}
