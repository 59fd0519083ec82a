import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { Express } from 'express';

/** Longer than load balancers keep an idle connection, so that they, not we, close it. */
const KEEP_ALIVE_MS = 65_000;

/**
 * Express swaps the prototype of each request and response, which puts Node's HTTP code on its slow paths. Here they are
 * born with Express's prototypes, so the swap changes nothing.
 */
export function createHttpServer(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  const classes = { IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse };
  return createServer({ ...classes, keepAliveTimeout: KEEP_ALIVE_MS }, app);
}

/** Stops listening, and waits for the requests under way. */
export async function drain(server: Server, limitMs: number): Promise<void> {
  const cutOff = setTimeout(() => server.closeAllConnections(), limitMs);
  await new Promise((closed) => server.close(closed));
  clearTimeout(cutOff);
}
