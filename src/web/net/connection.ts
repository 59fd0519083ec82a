import { useLayoutEffect, useState } from 'preact/hooks';
import { pause, retryingFetch } from '../../client/retry.js';
import { readServiceClock } from './service-clock.js';

const RETRY_MS = 1000;
/** How many times a service that says it is busy is asked. */
const BUSY_ATTEMPTS = 4;

let connected = true;
const changes = new EventTarget();

function report(now: boolean): void {
  if (now === connected) return;
  connected = now;
  changes.dispatchEvent(new Event('change'));
}

export function useConnected(): boolean {
  const [state, setState] = useState(connected);
  useLayoutEffect(() => {
    const follow = (): void => setState(connected);
    follow();
    changes.addEventListener('change', follow);
    return () => changes.removeEventListener('change', follow);
  }, []);
  return state;
}

/** The client's fetch gives a POST its idempotency key, which stays on the request for every later attempt. */
const attempt = retryingFetch({ retries: 0 });

async function verdictOn(response: Response): Promise<'answered' | 'busy' | 'down'> {
  if (![429, 502, 503, 504].includes(response.status)) return 'answered';
  const { code } = (await response
    .clone()
    .json()
    .catch(() => ({}))) as { code?: string };
  if (code === 'rate-limited' || code === 'overloaded') return 'busy';
  return response.status === 429 ? 'answered' : 'down';
}

/** A read that waits for news would leave the page saying that the connection is lost until there is some. */
function withoutWait(request: Request): Request {
  const url = new URL(request.url);
  if (!url.searchParams.has('waitSeconds')) return request;
  for (const name of ['waitSeconds', 'afterVersion']) url.searchParams.delete(name);
  return new Request(url, { headers: request.headers, signal: request.signal });
}

/**
 * Every call goes through here. It is sent until the service answers or the caller gives up, so no screen deals with
 * outages, and a command whose answer was lost learns what it did.
 */
export async function persistentFetch(request: Request): Promise<Response> {
  for (let busyAnswers = 0; ;) {
    const response = await attempt(connected ? request : withoutWait(request)).catch(() => undefined);
    request.signal.throwIfAborted();
    const verdict = response ? await verdictOn(response) : 'down';
    report(verdict !== 'down');
    if (response && verdict !== 'down') {
      readServiceClock(response);
      if (verdict === 'answered' || ++busyAnswers === BUSY_ATTEMPTS) return response;
    }
    await pause(RETRY_MS * (0.75 + Math.random() / 2), request.signal);
  }
}
