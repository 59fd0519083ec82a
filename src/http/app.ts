import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import type { Logger } from 'pino';
import { createChat } from '../chat/index.js';
import { Refusal } from '../games/refusal.js';
import type { Call } from '../service/call.js';
import type { Service } from '../service/index.js';
import { type ApiKey, createAuthenticator, OPEN_APP, TOKEN_OPERATIONS } from './access.js';
import { readJsonBody } from './body.js';
import { type Operation, OPERATIONS } from './contract.js';
import { Exchange } from './exchange.js';
import type { Incoming, OperationId } from './handlers/handler.js';
import { createHandlers } from './handlers/index.js';
import { idempotencyOf, readIdempotencyKey } from './idempotency.js';
import { applyOriginPolicy, type OriginPolicy } from './origins.js';
import { PAGE_PATHS, pages } from './pages.js';
import { RateLimiter } from './rate-limit.js';
import type { Reply } from './reply.js';
import { readersFor } from './validation.js';

export interface HttpSettings extends OriginPolicy {
  apiKeys: readonly ApiKey[];
  rateLimit: number;
  publicUrl: string;
  isDraining(): boolean;
}

const expressPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');

function hangUpSignal(response: Response): AbortSignal {
  const controller = new AbortController();
  response.once('close', () => response.writableEnded || controller.abort());
  return controller.signal;
}

function refuseMethod(allowed: string[]): RequestHandler {
  const allow = allowed.flatMap((method) => (method === 'get' ? ['GET', 'HEAD'] : method.toUpperCase())).join(', ');
  return (request, response) => {
    response.setHeader('Allow', allow);
    throw new Refusal('method-not-allowed', `This path does not take ${request.method}. Use ${allow}.`);
  };
}

/** Express and its static files mark what is the caller's fault with a status. */
function asRefusal(error: unknown): unknown {
  if (error instanceof URIError)
    return new Refusal('bad-encoding', 'The path is not UTF-8 in percent-encoding. Write % as %25.');
  const { status } = error as { status?: number };
  return status !== undefined && status < 500
    ? new Refusal('not-found', 'That file cannot be sent as it was asked for.')
    : error;
}

export function createApp(service: Service, settings: HttpSettings, log: Logger): Express {
  const handlers = createHandlers(service, createChat(service), settings);
  const authenticate = createAuthenticator(settings.apiKeys);
  const limiter = new RateLimiter(settings.rateLimit);
  const observers = { log, metrics: service.metrics, isDraining: settings.isDraining };

  async function admitToken(call: Call, id: OperationId): Promise<void> {
    const access = TOKEN_OPERATIONS[id];
    if (access !== 'own-game') await service.games.verifyToken(call.token!);
    if (!access) throw new Refusal('forbidden', "A seat token can only play its own game. This needs the app's key.");
  }

  function serve(operation: Operation): RequestHandler {
    const { id } = operation;
    const read = readersFor(operation);
    const handler = handlers[id] as (incoming: Record<keyof Incoming<OperationId>, unknown>) => Reply | Promise<Reply>;

    return async (request: Request, response: Response) => {
      const exchange = new Exchange(observers, id, request, response);
      try {
        let call: Call = { app: OPEN_APP };
        if (operation.needsCaller) {
          call = exchange.call = authenticate(request.headers.authorization);
          limiter.charge(call, exchange.headers);
          if (call.token) await admitToken(call, id);
        }
        call.timings = exchange.timings;

        const path = read.path(request.params);
        const query = operation.needsCaller && request.url.includes('?') ? read.query(request.query) : {};
        const body = operation.body && (await readJsonBody(request));
        if (operation.body) read.checkBody(body);
        const idempotencyKey =
          operation.method === 'post' ? readIdempotencyKey(request.get('idempotency-key')) : undefined;
        if (idempotencyKey !== undefined) call.idempotency = idempotencyOf(call, idempotencyKey, [id, path, body]);

        const baseUrl = (): string => settings.publicUrl || `http://${request.headers.host}`;
        const signal = (): AbortSignal => hangUpSignal(response);
        exchange.send(await handler({ call, path, query, body, idempotencyKey, baseUrl, signal }));
      } catch (error) {
        exchange.fail(error);
      }
    };
  }

  const app = express().disable('etag').disable('x-powered-by');
  app.use((request, response, next) => {
    if (applyOriginPolicy(settings, request, response)) response.writeHead(204).end();
    else next();
  });
  for (const path of new Set(OPERATIONS.map((operation) => operation.path))) {
    const operations = OPERATIONS.filter((operation) => operation.path === path);
    const route = app.route(expressPath(path));
    for (const operation of operations) route[operation.method](serve(operation));
    route.all(refuseMethod(operations.map(({ method }) => method)));
  }
  app.use(pages());
  app.all(PAGE_PATHS, refuseMethod(['get']));
  app.use(() => {
    throw new Refusal('not-found', 'There is no such route. They are all at /docs.');
  });
  app.use(((error, request, response, _next) => {
    new Exchange(observers, 'none', request, response).fail(asRefusal(error));
  }) satisfies ErrorRequestHandler);
  return app;
}
