import { randomUUID } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { ModuleFault } from '../../games/module-fault.js';
import { Refusal } from '../../games/refusal.js';
import type { Call } from '../service/call.js';
import type { Metrics } from '../service/metrics.js';
import { problemReply, type HttpReply } from './reply.js';

export interface Observers {
  log: Logger;
  metrics: Metrics;
  isDraining(): boolean;
}

const USABLE_REQUEST_ID = /^[\w.:=+/@-]{1,128}$/;
/** Polled every few seconds, and of no interest while they succeed. */
const PROBES = new Set(['getLiveness', 'getReadiness', 'getMetrics']);

/** One request and its answer: the id, the headers that every answer has, the log line and the metrics. */
export class Exchange {
  readonly timings = { started: performance.now(), store: 0, think: 0 };
  /** Written in one go, which costs Node less than setting each. */
  readonly headers: OutgoingHttpHeaders = { 'Cache-Control': 'private, no-store', 'X-Content-Type-Options': 'nosniff' };
  call: Call | undefined;
  private readonly id: string;

  constructor(
    private readonly observers: Observers,
    private readonly operation: string,
    private readonly request: IncomingMessage & { originalUrl: string },
    private readonly response: ServerResponse,
  ) {
    const given = request.headers['x-request-id'];
    this.id = typeof given === 'string' && USABLE_REQUEST_ID.test(given) ? given : randomUUID();
  }

  send(reply: HttpReply, code?: string): void {
    const { status = 200, json, mediaType = 'application/json; charset=utf-8' } = reply;
    const content = json === undefined ? reply.content : Buffer.from(JSON.stringify(json));
    const elapsed = performance.now() - this.timings.started;
    const headers: OutgoingHttpHeaders = Object.assign(this.headers, reply.headers);
    headers['X-Request-Id'] = this.id;
    headers['Server-Timing'] = this.serverTiming(elapsed);
    if (content !== undefined) {
      headers['Content-Type'] = mediaType;
      headers['Content-Length'] = Buffer.byteLength(content);
    }
    if (reply.replayed) headers['Idempotent-Replayed'] = 'true';
    if (this.observers.isDraining()) headers.Connection = 'close';
    this.response.writeHead(status, headers).end(content);
    this.record(status, elapsed, code);
  }

  fail(error: unknown): void {
    if (!(error instanceof Refusal)) {
      // Only the stack: an error's other fields may hold what a caller sent.
      this.observers.log.error({ requestId: this.id, stack: (error as Error).stack }, 'A request failed');
      return this.fail(
        new Refusal(
          'internal',
          `Something went wrong in ${error instanceof ModuleFault ? `the game ${error.type}` : 'the service'}. Report request ${this.id}.`,
        ),
      );
    }
    this.send(problemReply(error, this.id), error.code);
  }

  private serverTiming(elapsed: number): string {
    const { store, think } = this.timings;
    const total = `total;dur=${elapsed.toFixed(1)}`;
    return `${store ? `store;dur=${store.toFixed(1)}, ` : ''}${think ? `think;dur=${think.toFixed(1)}, ` : ''}${total}`;
  }

  private record(status: number, elapsed: number, code: string | undefined): void {
    const { operation, request, observers } = this;
    observers.metrics.requests.inc({ operation, status });
    observers.metrics.requestSeconds.observe({ operation }, elapsed / 1000);
    // A player's id in a path is left out, since an erased player must not live on in the logs.
    const gameId = /^\/v1\/games\/(g_\w+)/.exec(request.originalUrl)?.[1];
    const line = {
      requestId: this.id,
      method: request.method,
      operation,
      status,
      code,
      app: this.call?.app,
      gameId,
      ms: Math.round(elapsed * 10) / 10,
    };
    observers.log[PROBES.has(operation) && status === 200 ? 'debug' : 'info'](line, 'request');
  }
}
