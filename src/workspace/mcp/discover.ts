import type { McpServer } from '../../log/events.ts';
import type { RpcMessage } from '../../log/outcome.ts';
import type { Disk } from '../disk.ts';
import type { Host } from '../host.ts';
import { CONFIG_NAME, readServers } from './config.ts';
import { withServer } from './connect.ts';

/** Asks each server of .mcp.json for its tools. A file that cannot be read comes back as one failed server. */
export async function discoverServers({ disk }: Host): Promise<McpServer[]> {
  try {
    return await Promise.all(
      [...readServers(disk.files)].map(([name, entry]) => discover(disk, name, entry)),
    );
  } catch (error) {
    return [{ name: CONFIG_NAME, tools: [], rpc: [], error: (error as Error).message }];
  }
}

async function discover(disk: Disk, name: string, entry: Record<string, unknown>): Promise<McpServer> {
  const rpc: RpcMessage[] = [];
  try {
    const listed = await withServer(disk, entry, rpc, (client) => client.listTools());
    const tools = listed.tools.map(({ name, description = '', inputSchema }) => ({
      name,
      description,
      input_schema: inputSchema,
    }));
    return { name, tools, rpc };
  } catch (error) {
    return { name, tools: [], rpc, error: (error as Error).message };
  }
}
