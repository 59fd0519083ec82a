import { oneNodeOf, type RedisAddress } from '../../address.js';
import type { ChangeListener } from '../driver.js';
import { type Client, createClient } from './client.js';

const CHECK_MS = 1000;

/** The instance's one subscription to changes. While it is down, the listener is told to look every second. */
export class Subscription {
  private readonly timer = setInterval(() => this.tick(), CHECK_MS).unref();
  private client: Client;
  private live = false;
  private wasCut = false;
  private turn = 0;

  constructor(
    private readonly address: RedisAddress,
    private readonly channel: string,
    private readonly listener: ChangeListener,
  ) {
    this.client = this.connect();
  }

  close(): void {
    clearInterval(this.timer);
    this.client.disconnect();
  }

  /**
   * A cluster's messages reach all its nodes, so any one will do. ioredis's own subscriber would change nodes without a
   * word, and wait for ever on one that is frozen.
   */
  private connect(): Client {
    const client = createClient(oneNodeOf(this.address, this.turn++));
    client.on('message', (_channel: string, message: string) => {
      const gap = message.indexOf(' ');
      this.listener.changed(message.slice(0, gap), message.slice(gap + 1));
    });
    client.on('ready', () => void this.check());
    client.on('error', () => undefined);
    client.on('close', () => {
      this.live = false;
      this.wasCut = true;
    });
    this.wasCut = false;
    client.connect().catch(() => undefined);
    return client;
  }

  private tick(): void {
    if (this.address.kind === 'cluster' && this.wasCut) {
      this.client.removeAllListeners('close').disconnect();
      this.client = this.connect();
    }
    void this.check();
  }

  /** Subscribing again changes nothing, and proves that this very connection still answers. */
  private async check(): Promise<void> {
    const subscribed =
      this.client.status === 'ready' &&
      (await this.client.subscribe(this.channel).then(
        () => true,
        () => false,
      ));
    if (!this.live || !subscribed) this.listener.mayHaveMissed();
    this.live = subscribed;
  }
}
