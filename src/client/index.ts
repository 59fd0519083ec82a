import createFetchClient, { type Client } from 'openapi-fetch';
import type { paths, Schema } from '../contract/index.js';
import { backoffMs, isPassing, pause, retryingFetch, type RetryOptions } from './retry.js';

export type { paths, Schema } from '../contract/index.js';

export interface ClientOptions extends RetryOptions {
  /** `http://localhost:3000` by default. */
  baseUrl?: string;
  /** An app's API key, or a seat token. */
  apiKey?: string;
}

export interface FollowOptions {
  /** The `id` of the last event seen. By default the past is skipped. */
  after?: string;
  /** Adds ready chat messages to the events that need announcing. */
  format?: Schema<'ChatFormat'>;
  /** Ends the loop. */
  signal?: AbortSignal;
  /** Told of each outage that is waited out. */
  onError?: (error: unknown) => void;
}

export interface ParlorClient extends Client<paths> {
  /** Forwards a chat message or a button press. Throws a `ParlorError` if the request itself is refused. */
  chat(room: string, input: Schema<'ChatInput'>): Promise<Schema<'ChatAnswer'>>;
  /** The app's feed, without end. */
  events(options?: FollowOptions): AsyncGenerator<Schema<'Event'>, void>;
}

/** An answer that is not a success. */
export class ParlorError extends Error {
  override readonly name: string = 'ParlorError';
  readonly status: number;
  /** Both are absent if the answer came from something else, such as a proxy. */
  readonly code?: Schema<'Problem'>['code'];
  readonly problem?: Schema<'Problem'>;

  constructor(status: number, body: unknown) {
    const problem = typeof body === 'object' && body && 'code' in body ? (body as Schema<'Problem'>) : undefined;
    super(problem?.detail ?? `The answer had status ${status}, and did not come from Parlor.`);
    this.status = status;
    this.code = problem?.code;
    this.problem = problem;
  }
}

/** The data of a call, for those who would rather catch a `ParlorError` than check `error`. */
export async function unwrap<Data>(call: Promise<{ data?: Data; error?: unknown; response: Response }>): Promise<Data> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ParlorError(response.status, error);
  return data as Data;
}

const WAIT_SECONDS = 25;

async function* follow(client: Client<paths>, options: FollowOptions): AsyncGenerator<Schema<'Event'>, void> {
  const { format, signal, onError } = options;
  let after = options.after ?? 'now';
  let failures = 0;
  while (!signal?.aborted) {
    // `now` is turned into a cursor at once: a retry of it would skip what happened in between.
    const query = { after, format, waitSeconds: after === 'now' ? 0 : WAIT_SECONDS };
    let page: Schema<'EventList'>;
    try {
      page = await unwrap(client.GET('/v1/events', { params: { query }, signal }));
    } catch (error) {
      if (signal?.aborted) return;
      if (error instanceof ParlorError && error.status < 500 && !isPassing(error.status)) throw error;
      onError?.(error);
      await pause(backoffMs(++failures), signal);
      continue;
    }
    failures = 0;
    after = page.nextCursor;
    yield* page.events;
  }
}

export function createClient(options: ClientOptions = {}): ParlorClient {
  const { baseUrl = 'http://localhost:3000', apiKey } = options;
  const client = createFetchClient<paths>({
    baseUrl,
    headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
    fetch: retryingFetch(options),
  });
  return {
    ...client,
    chat: (room, body) => unwrap(client.POST('/v1/rooms/{room}/input', { params: { path: { room } }, body })),
    events: (followOptions = {}) => follow(client, followOptions),
  };
}
