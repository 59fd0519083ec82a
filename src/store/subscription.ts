import type { RedisAddress } from './address.js';
import { type Client, createClient } from './client.js';

export interface ChangeListener {
  changed(app: string, gameId: string): void;
  /** Changes may have gone unheard, so whoever waits must read again. */
  mayHaveMissed(): void;
}

const CHECK_MS = 1000;

/** The instance's one subscription to changes. While it is down, the listener is told to look every second. */
export class Subscription {
  private readonly client: Client;
  private readonly timer: NodeJS.Timeout;
  private live = false;

  constructor(
    address: RedisAddress,
    private readonly channel: string,
    private readonly listener: ChangeListener,
  ) {
    this.client = createClient(address);
    this.client.on('message', (_channel: string, message: string) => {
      const gap = message.indexOf(' ');
      listener.changed(message.slice(0, gap), message.slice(gap + 1));
    });
    this.client.on('ready', () => void this.check());
    for (const lost of ['error', 'close', '-subscriber']) this.client.on(lost, () => (this.live = false));
    this.client.connect().catch(() => (this.live = false));
    this.timer = setInterval(() => void this.check(), CHECK_MS).unref();
  }

  close(): void {
    clearInterval(this.timer);
    this.client.disconnect();
  }

  /** Subscribing again changes nothing, and proves that this very connection still answers. */
  private async check(): Promise<void> {
    const subscribed = await this.client.subscribe(this.channel).then(
      () => true,
      () => false,
    );
    if (!this.live || !subscribed) this.listener.mayHaveMissed();
    this.live = subscribed;
  }
}
