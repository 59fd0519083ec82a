import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Proxy {
  port: number;
  /** Asked of all that a client sends. On true it is passed on, and the connection is cut in place of the answer. */
  dropsAnswerTo: (sent: Buffer) => boolean;
  dropped: number;
  close(): void;
}

/** A TCP proxy on loopback. `targetPort` is asked for each connection, since a process may come back on another. */
export async function startProxy(targetPort: () => number): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    const target = connect({ host: '127.0.0.1', port: targetPort(), noDelay: true });
    const cut = (): void => {
      for (const socket of [client, target]) sockets.delete(socket.destroy());
    };
    for (const socket of [client, target]) sockets.add(socket.on('error', cut).on('close', cut));

    let isDoomed = false;
    client.on('data', (sent) => {
      isDoomed ||= proxy.dropsAnswerTo(sent);
      target.write(sent);
    });
    target.on('data', (answer) => {
      if (!isDoomed) return void client.write(answer);
      proxy.dropped++;
      cut();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy: Proxy = {
    port: (server.address() as AddressInfo).port,
    dropsAnswerTo: () => false,
    dropped: 0,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}

/** Of Parlor's commands to Redis, only a commit carries a plan. */
export const holdsCommit = (sent: Buffer): boolean => sent.includes('"writes"');
