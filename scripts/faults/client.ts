import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Answer<T> {
  status: number;
  body: T & { code?: string };
}

const ATTEMPT_MS = 10_000;
const GIVE_UP_MS = 60_000;

export const pick = <T>(items: readonly T[]): T => items[Math.floor(Math.random() * items.length)]!;

/** A careful bot: it repeats a request, through any instance and with the same key, until the answer is certain. */
export class RetryingClient {
  readonly counts = { requests: 0, unanswered: 0, unavailable: 0, replayed: 0 };
  /** Answers that no fault excuses, such as a 500. */
  readonly surprises: string[] = [];

  constructor(private readonly urls: readonly string[]) {}

  post<T>(path: string, body: unknown): Promise<Answer<T>> {
    return this.send(path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'Idempotency-Key': randomUUID() },
    });
  }

  get<T>(path: string): Promise<Answer<T>> {
    return this.send(path, {});
  }

  private async send<T>(path: string, request: RequestInit): Promise<Answer<T>> {
    this.counts.requests++;
    for (const started = performance.now(); performance.now() - started < GIVE_UP_MS;) {
      const answer = await this.attempt<T>(path, request).catch(() => undefined);
      if (answer && answer.status < 500) return answer;
      if (!answer) this.counts.unanswered++;
      else if (answer.status === 503) this.counts.unavailable++;
      else this.surprises.push(`${path} answered ${answer.status}`);
      await sleep(20 + Math.random() * 180);
    }
    throw new Error(`${path} had no certain answer within ${GIVE_UP_MS} ms`);
  }

  private async attempt<T>(path: string, request: RequestInit): Promise<Answer<T>> {
    const response = await fetch(pick(this.urls) + path, { ...request, signal: AbortSignal.timeout(ATTEMPT_MS) });
    const body = (await response.json()) as Answer<T>['body'];
    if (response.headers.has('Idempotent-Replayed')) this.counts.replayed++;
    return { status: response.status, body };
  }
}
