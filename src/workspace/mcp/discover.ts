import type { McpServer } from '../../log/events.ts';
import type { Host } from '../host.ts';

export const discoverServers: (host: Host) => Promise<McpServer[]> = async () => [
  { name: '.mcp.json', tools: [], rpc: [], error: 'MCP servers cannot start yet.' },
];
