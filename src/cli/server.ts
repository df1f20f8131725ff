import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { readPage } from './site/files.ts';
import { UserError } from './user-error.ts';

/** Browser storage belongs to an address, so the same port keeps a learner's runs from one start to the next. */
const USUAL_PORT = 5667;
const PORTS_TO_TRY = 20;

/** Another site can point its own name at 127.0.0.1, but cannot make the browser send one of these. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Answers a request, or leaves it to the static files by calling `next`. */
export type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves a folder on loopback. Without a port, it takes the first free one from the usual. */
export async function serveSite(
  folder: string,
  port?: number,
  handler: Handler = (_request, _response, next) => next(),
): Promise<string> {
  readPage(folder);
  const serveFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (LOOPBACK_HOST.test(request.headers.host ?? ''))
      handler(request, response, () => serveFile(request, response));
    else
      response
        .writeHead(403, { 'content-type': 'text/plain' })
        .end('Loopscope answers only to 127.0.0.1 and localhost.');
  });

  const candidates =
    port === undefined
      ? [...Array.from({ length: PORTS_TO_TRY }, (_, index) => USUAL_PORT + index), 0]
      : [port];
  let refusal: string | undefined;
  for (const candidate of candidates) {
    try {
      await once(server.listen(candidate, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      refusal = (error as NodeJS.ErrnoException).code;
    }
  }
  const why = refusal === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${refusal})`;
  throw new UserError(`Port ${port} ${why}. Choose another, or leave out --port to get a free one.`);
}

export async function openInBrowser(url: string): Promise<void> {
  await open(url).catch(() => console.log('No browser could be opened. Open that address yourself.'));
}
