export interface RetryOptions {
  /** How many times a request is sent again; 4 by default. */
  retries?: number;
  /** How long one attempt may take, on top of any `waitSeconds`; 15,000 by default. */
  timeoutMs?: number;
  fetch?: (request: Request) => Promise<Response>;
}

const PASSING_STATUSES = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 200;
/** An answer that asks for a longer wait goes to the caller. */
const LONGEST_PAUSE_MS = 10_000;

export function isPassing(status: number): boolean {
  return PASSING_STATUSES.includes(status);
}

/** Doubles with each failure, with jitter so that many clients do not come back together. */
export function backoffMs(failures: number): number {
  return Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Ends early, and quietly, when the signal is aborted. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', end);
  });
}

// Not `randomUUID`, which a page served over plain HTTP does not have.
const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

function retryAfterMs({ headers }: Response): number {
  const value = headers.get('Retry-After') ?? '0';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

/** A `fetch` that sends a request again after a passing failure. A POST keeps one key throughout, so it acts once. */
export function retryingFetch(options: RetryOptions): (request: Request) => Promise<Response> {
  const { retries = 4, timeoutMs = 15_000, fetch: send = (request) => fetch(request) } = options;

  async function attempt(request: Request): Promise<Response> {
    request.signal.throwIfAborted();
    const controller = new AbortController();
    const cancel = (): void => controller.abort(request.signal.reason);
    const expire = (): void => controller.abort(new DOMException('Parlor did not answer in time.', 'TimeoutError'));
    const waitSeconds = Number(new URL(request.url).searchParams.get('waitSeconds')) || 0;
    const timer = setTimeout(expire, timeoutMs + waitSeconds * 1000);
    request.signal.addEventListener('abort', cancel);
    const copy = new Request(request.clone(), { signal: controller.signal });
    try {
      const response = await send(copy);
      // Read here, so that an answer that is cut off half way is asked for again too.
      const body = await response.arrayBuffer();
      return new Response(body.byteLength > 0 ? body : null, response);
    } catch (error) {
      // Reading `copy` here also keeps it alive: Node forgets the signal of a request that has been collected.
      throw copy.signal.aborted ? copy.signal.reason : error;
    } finally {
      clearTimeout(timer);
      request.signal.removeEventListener('abort', cancel);
    }
  }

  return async (request) => {
    if (request.method === 'POST' && !request.headers.has('Idempotency-Key')) {
      request.headers.set('Idempotency-Key', newKey());
    }
    for (let failures = 0; ; failures++) {
      let askedMs = 0;
      try {
        const response = await attempt(request);
        askedMs = retryAfterMs(response);
        if (!isPassing(response.status) || failures >= retries || askedMs > LONGEST_PAUSE_MS) return response;
      } catch (error) {
        if (request.signal.aborted || failures >= retries) throw error;
      }
      await pause(Math.max(0, askedMs) + backoffMs(failures), request.signal);
    }
  };
}
