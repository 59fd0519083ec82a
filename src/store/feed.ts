import type { Schema } from '../contract/index.js';
import { iso, type Step } from '../play/game.js';
import type { Transaction } from './transaction.js';
import type { AppStore } from './app-store.js';

/** It names no player, so that erasing one need not touch the feed. */
export type StoredEvent = Omit<Schema<'Event'>, 'game' | 'messages'> & {
  /** A chat input caused it, so its room has been told. */
  answered?: true;
};

export function planEvents(tx: Transaction, { game, events }: Step, answered: boolean): void {
  const about = {
    gameId: game.id,
    version: game.version,
    at: iso(tx.now()),
    room: game.setup.room ?? undefined,
    answered: answered || undefined,
  };
  for (const event of events) tx.appendEvent(JSON.stringify({ ...event, ...about }));
}

export const newestEventNumber = (store: AppStore): Promise<number> => store.newestEventNumber();

/** With no `after`, from the oldest that is kept. */
export async function readEvents(store: AppStore, after: number | undefined, limit: number): Promise<StoredEvent[]> {
  const events = await store.events(after, limit);
  return events.map(({ number, text }) => ({ id: String(number), ...JSON.parse(text) }) as StoredEvent);
}
