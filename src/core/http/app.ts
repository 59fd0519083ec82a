import compression from 'compression';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import type { Logger } from 'pino';
import { Refusal } from '../../games/refusal.js';
import type { Chat } from '../chat/index.js';
import type { Call } from '../service/call.js';
import type { Service } from '../service/index.js';
import { verifyAdmin } from '../service/tokens/admin-tokens.js';
import { createAuthenticator, OPEN_APP, requireKey, type ApiKey } from './access.js';
import { confineAdmin } from './admin-scope.js';
import { readJsonBody } from './body.js';
import { operationsOf, servedContract, type Operation } from './contract.js';
import { Exchange } from './exchange.js';
import type { Incoming, OperationId } from './handlers/handler.js';
import { createHandlers } from './handlers/index.js';
import { idempotencyOf, readIdempotencyKey } from './idempotency.js';
import { applyOriginPolicy, isFromThisMachine, type OriginPolicy } from './origins.js';
import { PAGE_PATHS, pages } from './pages.js';
import { RateLimiter } from './rate-limit.js';
import type { HttpReply } from './reply.js';
import { readersFor } from './validation.js';

export interface HttpSettings extends OriginPolicy {
  apiKeys: readonly ApiKey[];
  rateLimit: number;
  isDraining(): boolean;
}

/** Long answers that a browser needs before it can show anything. */
const LOADED_BY_PAGES = ['/v1/messages/{locale}', '/v1/game-types'];

const BUSIEST = ['/v1/games/{id}/moves', '/v1/rooms/{room}/input'];

const expressPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');

/** A link that holds a token must not fall back to plain HTTP behind a proxy with TLS. */
function addressedAs(request: Request): string {
  const forwarded = (name: string): string | undefined => request.get(`x-forwarded-${name}`)?.split(',')[0];
  return `${forwarded('proto') === 'https' ? 'https' : 'http'}://${forwarded('host') ?? request.headers.host}`;
}

function hangUpSignal(response: Response): AbortSignal {
  const controller = new AbortController();
  if (response.destroyed) controller.abort();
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

export function createApp(service: Service, chat: Chat, settings: HttpSettings, log: Logger): Express {
  const handlers = createHandlers(service, chat, settings);
  const contract = servedContract(service.catalog);
  const authenticate = createAuthenticator(settings.apiKeys);
  const limiter = new RateLimiter(settings.rateLimit);
  const observers = { log, metrics: service.metrics, isDraining: settings.isDraining };

  async function admitToken(call: Call, { tokens, path }: Operation): Promise<void> {
    const { kind } = call.token!;
    const isAllowed = tokens.includes(kind);
    // The game that a call is about proves a game's token, with no read of its own.
    if (kind === 'player' || !isAllowed || !path.startsWith('/v1/games/')) await service.tokens.verify(call);
    if (!isAllowed) throw new Refusal('forbidden', `This needs more than a ${kind} token, such as the app's key.`);
  }

  async function admitAdmin(call: Call, { tokens }: Operation): Promise<void> {
    await verifyAdmin(service, call);
    if (!tokens.includes('admin'))
      throw new Refusal('forbidden', "This needs more than an admin token, such as the app's key.");
  }

  function serve(operation: Operation): RequestHandler {
    const { id } = operation;
    if (!handlers[id]) throw new Error(`The contract's operation ${id} has no handler`);
    const read = readersFor(operation);
    const handler = handlers[id] as (
      incoming: Record<keyof Incoming<OperationId>, unknown>,
    ) => HttpReply | Promise<HttpReply>;

    return async (request: Request, response: Response) => {
      const exchange = new Exchange(observers, id, request, response);
      try {
        let call: Call = { app: OPEN_APP };
        // Metrics cover every app, so no token may read them.
        if (id === 'getMetrics' && !isFromThisMachine(request)) requireKey(authenticate(request.headers.authorization));
        if (operation.needsCaller) {
          call = exchange.call = authenticate(request.headers.authorization);
          // Before its player is charged, or a forged token could use up their allowance.
          if (call.token?.kind === 'player') await admitToken(call, operation);
          if (call.admin) await admitAdmin(call, operation);
          limiter.charge(call, exchange.headers);
          if (call.token && call.token.kind !== 'player') await admitToken(call, operation);
        }
        call.timings = exchange.timings;

        const path = read.path(request.params);
        const { scene, ...query } = operation.needsCaller
          ? read.query(request.url.includes('?') ? request.query : undefined)
          : {};
        const body = operation.body && read.body(await readJsonBody(request));
        if (call.admin) await confineAdmin(service, call, operation, { path, query, body });
        call.withScene = scene === true;
        const idempotencyKey =
          operation.method === 'post' ? readIdempotencyKey(request.get('idempotency-key')) : undefined;
        if (idempotencyKey !== undefined) call.idempotency = idempotencyOf(call, idempotencyKey, [id, path, body]);

        const baseUrl = (): string => settings.publicUrl || addressedAs(request);
        let hangUp: AbortSignal | undefined;
        call.hangUp = () => (hangUp ??= hangUpSignal(response));
        exchange.send(await handler({ call, path, query, body, idempotencyKey, baseUrl }));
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
  const all = operationsOf(contract);
  // Express tries paths in order. The busiest come first, and one with a fixed word before one with a parameter in its place.
  const orderOf = (path: string): number => (BUSIEST.includes(path) ? 0 : path.split('{').length);
  const paths = [...new Set(all.map(({ path }) => path))];
  for (const path of paths.sort((one, other) => orderOf(one) - orderOf(other))) {
    const operations = all.filter((operation) => operation.path === path);
    const route = app.route(expressPath(path));
    if (LOADED_BY_PAGES.includes(path)) route.get(compression());
    for (const operation of operations) route[operation.method](serve(operation));
    route.all(refuseMethod(operations.map(({ method }) => method)));
  }
  app.use(pages(contract));
  app.all(PAGE_PATHS, refuseMethod(['get']));
  app.use(() => {
    throw new Refusal('not-found', 'There is no such route. They are all at /docs.');
  });
  app.use(((error, request, response, _next) => {
    new Exchange(observers, 'none', request, response).fail(asRefusal(error));
  }) satisfies ErrorRequestHandler);
  return app;
}
