import type { Logger } from 'pino';
import { Webhook } from 'standardwebhooks';
import type { Schema } from '../contract/index.js';
import { Refusal } from '../games/refusal.js';
import type { Background } from '../service/background.js';
import type { DeliveryLease } from '../service/events/delivery-leases.js';
import type { FeedQuery } from '../service/events/feed.js';
import type { Service } from '../service/index.js';
import type { ReadEvents } from './read-events.js';

export interface WebhookSettings {
  receivers: readonly { app: string; url: string }[];
  secret: string;
  types: string | undefined;
  format: Schema<'ChatFormat'> | undefined;
}

const ANSWER_MS = 10_000;
/** Longer than any one step, so that no two instances ever post at once. */
const LEASE_MS = ANSWER_MS + 3000;
const POLL_SECONDS = 5;
const BACKOFF_MS = { first: 1000, longest: 60_000 };

/** Posts one app's feed to one address: in order, and each event until it is taken. */
class Courier {
  private readonly lease: DeliveryLease;
  private readonly background: Background;
  private readonly signer: Webhook;

  constructor(
    private readonly service: Service,
    private readonly readEvents: ReadEvents,
    private readonly settings: WebhookSettings,
    private readonly receiver: { app: string; url: string },
    private readonly log: Logger,
  ) {
    this.lease = service.deliveryLease(receiver.app, receiver.url);
    this.background = service.background;
    this.signer = new Webhook(settings.secret);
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
    const { signal } = this.background;
    for (let backoffMs = BACKOFF_MS.first; ; backoffMs = Math.min(2 * backoffMs, BACKOFF_MS.longest)) {
      if ((await this.lease.hold(LEASE_MS, cursor)) !== cursor || signal.aborted) return false;
      const fault = await this.post(event);
      this.service.metrics.webhooks.inc({ result: fault ? 'failed' : 'delivered' });
      if (!fault) return true;
      // The address is left out, since it may hold a secret.
      this.log.warn({ app: this.receiver.app, event: event.id, fault, backoffMs }, 'A webhook was not taken');
      await this.background.pause(backoffMs);
    }
  }

  /** Gives what went wrong, if anything did. A redirect is not followed: addresses come only from the operator. */
  private async post(event: Schema<'Event'>): Promise<string | undefined> {
    const [id, body, sentAt] = [`${this.receiver.app}_${event.id}`, JSON.stringify(event), new Date()];
    const headers = {
      'Content-Type': 'application/json',
      'User-Agent': 'Parlor',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': this.signer.sign(id, sentAt, body),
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
      if (!response) cutOff.abort();
      return response?.ok ? undefined : response ? `status ${response.status}` : 'no answer';
    } catch (error) {
      return ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code ?? (error as Error).name;
    }
  }
}

export function startWebhooks(service: Service, readEvents: ReadEvents, settings: WebhookSettings, log: Logger): void {
  for (const receiver of settings.receivers)
    service.background.runLoop(new Courier(service, readEvents, settings, receiver, log).run());
}
