import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Serves `target` under /games/, as a reverse proxy would. While `losing`, requests get through and their answers do not. */
export async function startPrefixProxy(target: () => string) {
  const lost: string[] = [];
  let losing = false;
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/games/')) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(target() + incoming.url.slice('/games'.length), { method, headers }, (answer) => {
      if (!losing) return void answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      lost.push(`${method} ${answer.statusCode}`);
      outgoing.writeHead(502).end('Bad gateway');
    });
    outgoing.on('close', () => forwarded.destroy());
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games`,
    lost,
    lose: (now: boolean) => void (losing = now),
    stop: () => server.close().closeAllConnections(),
  };
}
