import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import { absolutePath } from '../../log/files.ts';
import type { RpcMessage } from '../../log/outcome.ts';
import type { Disk } from '../disk.ts';
import { databaseServer } from './database-server.ts';

const DATABASE_COMMAND = 'loopscope-database';

/**
 * Starts the server of one .mcp.json entry, lets `use` talk to it, and closes it: nothing may outlive a job.
 * Every message in either direction is added to `rpc`.
 */
export async function withServer<Result>(
  disk: Disk,
  { command, args }: Record<string, unknown>,
  rpc: RpcMessage[],
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  if (command !== DATABASE_COMMAND)
    throw new Error(
      `This simulator starts no programs and has no network. The only server it has is the command "${DATABASE_COMMAND}".`,
    );
  const file: unknown = Array.isArray(args) ? args[0] : undefined;
  if (typeof file !== 'string')
    throw new Error(`${DATABASE_COMMAND} needs the path of a SQL file as the first of its "args".`);

  const [harnessSide, serverSide] = InMemoryTransport.createLinkedPair();
  record(harnessSide, 'harness', rpc);
  record(serverSide, 'server', rpc);
  const client = new Client({ name: 'loopscope', version: '1.0.0' });
  try {
    await databaseServer(disk, absolutePath(file)).connect(serverSide);
    await client.connect(harnessSide);
    return await use(client);
  } finally {
    await client.close();
  }
}

function record(transport: InMemoryTransport, from: RpcMessage['from'], rpc: RpcMessage[]): void {
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    // As it would be on a wire, without the fields that are undefined.
    rpc.push({ from, message: JSON.parse(JSON.stringify(message)) });
    return send(message, options);
  };
}
