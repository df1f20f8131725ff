import type { ApiTool } from '../log/messages.ts';
import type { Tool } from './contract.ts';

/** A server's tool under the name that the model sees. Only the server knows what it does, so it always asks. */
export function mcpTool(serverName: string, tool: ApiTool): Tool {
  return {
    name: `mcp__${serverName.replace(/[^\w-]/g, '_')}__${tool.name}`,
    description: tool.description ?? '',
    inputSchema: tool.input_schema,
    category: 'mcp',
    risk: 'high',
    access: () => ({ kind: 'named', asks: true }),
    execute: async (input, host) =>
      (await import('../workspace/mcp/call.ts')).callServerTool(host, serverName, tool.name, input),
  };
}
