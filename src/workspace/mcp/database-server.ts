import { fromJsonSchema, McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { shortPath } from '../../log/files.ts';
import type { Disk } from '../disk.ts';
import { isFile, readText } from '../node/resolve.ts';

const reply = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

function oneString<Name extends string>(
  name: Name,
  description: string,
): ReturnType<typeof fromJsonSchema<Record<Name, string>>> {
  return fromJsonSchema({
    type: 'object',
    properties: { [name]: { type: 'string', description } },
    required: [name],
    additionalProperties: false,
  });
}

/** An MCP server over the database that the SQL file at `path` describes. SQLite loads on the first call. */
export function databaseServer({ volume }: Disk, path: string): McpServer {
  const server = new McpServer({ name: 'loopscope-database', version: '1.0.0' });
  const script = (): { name: string; sql: string } => {
    if (!isFile(volume, path)) throw new Error(`The database file ${shortPath(path)} does not exist.`);
    return { name: shortPath(path), sql: readText(volume, path) };
  };

  server.registerTool(
    'query',
    {
      description:
        'Runs one read-only SQLite statement and returns its rows. The table sqlite_master lists the tables.',
      inputSchema: oneString('sql', 'The statement, such as SELECT * FROM users.'),
      annotations: { readOnlyHint: true },
    },
    async ({ sql }) => reply(await (await import('./database.ts')).query(script(), sql)),
  );

  server.registerTool(
    'drop_table',
    {
      description: 'Deletes a table with all its rows. This cannot be undone.',
      inputSchema: oneString('table', 'The name of the table.'),
      annotations: { destructiveHint: true },
    },
    async ({ table }) => {
      const { rows, remaining } = await (await import('./database.ts')).dropTable(script(), table);
      volume.writeFileSync(path, remaining);
      return reply(`Dropped the table ${table}. Rows deleted: ${rows}.`);
    },
  );
  return server;
}
