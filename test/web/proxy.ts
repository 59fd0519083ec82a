import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Serves `target` under /games/, as a reverse proxy would. */
export async function startPrefixProxy(target: () => string) {
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/games/')) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(target() + incoming.url.slice('/games'.length), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    outgoing.on('close', () => forwarded.destroy());
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games`,
    stop: () => server.close().closeAllConnections(),
  };
}
