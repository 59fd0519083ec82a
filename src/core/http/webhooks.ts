import type { Logger } from 'pino';
import { Webhook } from 'standardwebhooks';
import type { Schema } from '../../contract/index.js';
import { Refusal } from '../../games/refusal.js';
import type { Background } from '../service/background.js';
import type { DeliveryLease } from '../service/events/delivery-leases.js';
import type { FeedQuery } from '../service/events/feed.js';
import type { Service } from '../service/index.js';
import type { ReadEvents } from './read-events.js';

export interface Receiver {
  app: string;
  url: string;
  /** The app's own. Each signs every post, so that a receiver can change over at its own pace. */
  secrets: readonly string[];
}

export interface WebhookSettings {
  receivers: readonly Receiver[];
  types: string | undefined;
  format: Schema<'ChatFormat'> | undefined;
}

const ANSWER_MS = 10_000;
/** Longer than any one step, so that no two instances ever post at once. */
const LEASE_MS = ANSWER_MS + 3000;
const POLL_SECONDS = 5;
const BACKOFF_MS = { first: 1000, longest: 60_000 };
const LONGEST_RETRY_AFTER_MS = 3_600_000;
const MOST_REFUSALS = 3;
const GONE = 410;

interface Failure {
  fault: string;
  status?: number;
  retryAfterMs?: number;
}

/** The receiver will not take this event, as opposed to being busy or down. */
const isRefusal = (status = 0): boolean => status >= 400 && status < 500 && status !== 408 && status !== 429;

/** `Retry-After` is a number of seconds or a date. */
function retryAfterMs(header: string | null): number {
  const ms = /^\d+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now();
  return Math.min(ms || 0, LONGEST_RETRY_AFTER_MS);
}

/** Posts one app's feed to one address: in order, and each event until it is taken or set aside. */
class Courier {
  private readonly lease: DeliveryLease;
  private readonly background: Background;
  private readonly signers: Webhook[];
  /** How long the next post must still wait: for ever after a 410. */
  private waitMs = 0;

  constructor(
    private readonly service: Service,
    private readonly readEvents: ReadEvents,
    private readonly settings: WebhookSettings,
    private readonly receiver: Receiver,
    private readonly log: Logger,
  ) {
    this.lease = service.deliveryLease(receiver.app, receiver.url);
    this.background = service.background;
    this.signers = receiver.secrets.map((secret) => new Webhook(secret));
  }

  async run(): Promise<void> {
    const { background } = this;
    while (!background.signal.aborted) {
      const isHeld = await this.deliverPage().catch((error: unknown) => background.report(error));
      if (!isHeld) await background.pause(BACKOFF_MS.first);
    }
    await this.lease.hold(0);
  }

  /** False when the lease is another instance's. */
  private async deliverPage(): Promise<boolean> {
    const after = await this.lease.hold(LEASE_MS);
    if (after === null) return false;
    const { events, nextCursor } = await this.read(after);
    let cursor = after;
    for (const event of events) {
      if (!(await this.deliver(event, cursor))) return false;
      cursor = event.id;
    }
    return nextCursor === after || (await this.lease.hold(LEASE_MS, nextCursor)) !== null;
  }

  private async read(after: string): Promise<Schema<'EventList'>> {
    const { types, format } = this.settings;
    const call = { app: this.receiver.app, hangUp: () => this.background.signal };
    const query = { types, format, waitSeconds: POLL_SECONDS, limit: 20 } satisfies FeedQuery;
    try {
      return await this.readEvents(call, { ...query, after });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'cursor-expired') throw error;
      this.log.error(
        { app: call.app, after },
        'The feed has lost events that a webhook had yet to get. It goes on from the oldest kept.',
      );
      return this.readEvents(call, query);
    }
  }

  /** `cursor` is the event before, which is noted as delivered. False when it is for another instance to finish. */
  private async deliver(event: Schema<'Event'>, cursor: string): Promise<boolean> {
    const { webhooks } = this.service.metrics;
    let refusals = 0;
    for (let backoffMs = BACKOFF_MS.first; ; backoffMs = Math.min(2 * backoffMs, BACKOFF_MS.longest)) {
      if (!(await this.awaitTurn(cursor))) return false;
      const failure = await this.post(event);
      webhooks.inc({ result: failure ? 'failed' : 'delivered' });
      if (!failure) return true;
      // The address is left out, since it may hold a secret.
      const about = { app: this.receiver.app, event: event.id, fault: failure.fault };
      if (failure.status === GONE) {
        webhooks.inc({ result: 'gone' });
        this.log.error(about, 'A webhook answered 410 Gone, and gets no more events until a restart');
        this.waitMs = Infinity;
      } else if (isRefusal(failure.status) && ++refusals === MOST_REFUSALS) {
        webhooks.inc({ result: 'set-aside' });
        this.log.error({ ...about, after: cursor }, 'A webhook refused an event three times, so it is set aside');
        this.waitMs = failure.retryAfterMs ?? 0;
        return true;
      } else {
        this.waitMs = Math.max(backoffMs, failure.retryAfterMs ?? 0);
        this.log.warn({ ...about, backoffMs: this.waitMs }, 'A webhook was not taken');
      }
    }
  }

  /** Keeps the lease through the wait, or another instance would post in the meantime. False if the lease is lost. */
  private async awaitTurn(cursor: string): Promise<boolean> {
    while ((await this.lease.hold(LEASE_MS, cursor)) === cursor && !this.background.signal.aborted) {
      if (this.waitMs <= 0) return true;
      const ms = Math.min(this.waitMs, POLL_SECONDS * 1000);
      await this.background.pause(ms);
      this.waitMs -= ms;
    }
    return false;
  }

  /** Gives what went wrong, if anything did. A redirect is not followed: addresses come only from the operator. */
  private async post(event: Schema<'Event'>): Promise<Failure | undefined> {
    const [id, body, sentAt] = [`${this.receiver.app}_${event.id}`, JSON.stringify(event), new Date()];
    const headers = {
      'Content-Type': 'application/json',
      'User-Agent': 'Parlor',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': this.signers.map((signer) => signer.sign(id, sentAt, body)).join(' '),
    };
    const cutOff = new AbortController();
    const posting = fetch(this.receiver.url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: cutOff.signal,
    });
    try {
      const response = await this.background.within(ANSWER_MS, posting);
      await response?.body?.cancel();
      if (!response) {
        cutOff.abort();
        return { fault: 'no answer' };
      }
      const { ok, status } = response;
      if (ok) return undefined;
      return { fault: `status ${status}`, status, retryAfterMs: retryAfterMs(response.headers.get('retry-after')) };
    } catch (error) {
      return { fault: ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code ?? (error as Error).name };
    }
  }
}

export function startWebhooks(service: Service, readEvents: ReadEvents, settings: WebhookSettings, log: Logger): void {
  for (const receiver of settings.receivers)
    service.background.runLoop(new Courier(service, readEvents, settings, receiver, log).run());
}
