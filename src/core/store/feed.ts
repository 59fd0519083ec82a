import type { Schema } from '../../contract/index.js';
import { upgradeEvent } from '../../migrations/records.js';
import { iso, roomsOf, type Step } from '../play/game.js';
import type { AppStore } from './app-store.js';
import { digest } from './receipts.js';
import type { Transaction } from './transaction.js';

/** A stored event names no player, so that erasing one need not touch the feed. */
export type StoredEvent = Omit<Schema<'Event'>, 'game' | 'messages' | 'podium' | 'tournament' | 'seek'> & {
  /** The room whose chat input caused it, and which has been told. */
  answeredIn?: string;
  /** All the rooms that it concerns, where `room` is not the only one. */
  rooms?: string[];
};

type NewEvent = Omit<StoredEvent, 'id' | 'at'>;

export function planEvent(tx: Transaction, event: NewEvent): void {
  tx.appendEvent(JSON.stringify({ at: iso(tx.now()), ...event }));
  if (event.gameId === undefined) tx.announce(event.type);
}

/** For due work, which two instances may be doing at once. */
export async function planEventOnce(tx: Transaction, event: NewEvent): Promise<void> {
  const key = tx.keys.announced(digest(JSON.stringify(event)));
  if ((await tx.get(key)) !== null) return;
  tx.set(key, '1', tx.store.limits.receiptMs);
  planEvent(tx, event);
}

export function planGameEvents(tx: Transaction, { game, events }: Step, answeredIn: string | undefined): void {
  const { room, daily } = game.setup;
  const rooms = roomsOf(game);
  for (const { type, seat, move, action, hidden, offer, declined } of events) {
    planEvent(tx, {
      type,
      gameId: game.id,
      version: game.version,
      tournamentId: game.setup.tournamentId,
      room: room ?? undefined,
      rooms: rooms.some((each) => each !== room) ? rooms : undefined,
      answeredIn,
      seat,
      // A daily game's moves are its player's secret.
      move: daily ? undefined : move,
      action,
      hidden,
      offer,
      declined,
      result: type === 'game.finished' ? game.result : undefined,
    } as NewEvent);
  }
}

/** With no `after`, from the oldest that is kept. */
export async function readEvents(store: AppStore, after: number | undefined, limit: number): Promise<StoredEvent[]> {
  return (await store.events(after, limit)).map(({ number, text }) => ({
    id: String(number),
    ...upgradeEvent(JSON.parse(text) as Omit<StoredEvent, 'id'>),
  }));
}
