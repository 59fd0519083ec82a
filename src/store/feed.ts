import type { Schema } from '../contract/index.js';
import { Refusal } from '../games/refusal.js';
import { iso, type Step } from '../play/game.js';
import type { Transaction } from './transaction.js';
import type { AppStore } from './app-store.js';

/** It names no player, so that erasing one need not touch the feed. */
export type StoredEvent = Omit<Schema<'Event'>, 'game' | 'messages'> & {
  /** A chat input caused it, so its room has been told. */
  answered?: true;
};

export function planEvents(tx: Transaction, { game, events }: Step, answered: boolean): void {
  const { keys, limits } = tx.store;
  const about = {
    gameId: game.id,
    version: game.version,
    at: iso(tx.clock.now()),
    room: game.setup.room ?? undefined,
    answered: answered || undefined,
  };
  for (const event of events) {
    const [feed, counter] = [tx.key(keys.feed, 'stream'), tx.key(keys.feedCounter, 'string')];
    tx.write('append', feed, counter, String(limits.feedLength), JSON.stringify({ ...event, ...about }));
  }
}

export async function newestEventNumber({ redis, keys }: AppStore): Promise<number> {
  return Number(await redis.run((client) => client.get(keys.feedCounter)));
}

/** With no `after`, from the oldest that is kept. */
export async function readEvents(store: AppStore, after: number | undefined, limit: number): Promise<StoredEvent[]> {
  const { redis, keys } = store;
  const from = after === undefined ? '-' : `${after + 1}-0`;
  const entries = await redis.run((client) => client.xrange(keys.feed, from, '+', 'COUNT', limit));
  const events = entries.map(([id, [, json]]) => ({ id: id.replace('-0', ''), ...JSON.parse(json!) }) as StoredEvent);
  if (after === undefined) return events;

  const lost = events[0] ? Number(events[0].id) !== after + 1 : after > (await newestEventNumber(store));
  if (lost) {
    throw new Refusal('cursor-expired', 'The feed no longer reaches that cursor. Read your games, then use after=now.');
  }
  return events;
}
