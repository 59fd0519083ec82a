import type { Schema } from '../contract/index.js';
import type { Transaction } from './transaction.js';
import type { AppStore } from './app-store.js';

export async function readRoomSettings({ redis, keys }: AppStore, room: string): Promise<Schema<'RoomSettings'>> {
  const text = await redis.run((client) => client.get(keys.room(room)));
  return text === null ? {} : (JSON.parse(text) as Schema<'RoomSettings'>);
}

export function planRoomSettings(tx: Transaction, room: string, settings: Schema<'RoomSettings'>): void {
  const { keys, limits } = tx.store;
  tx.write('SET', tx.key(keys.room(room), 'string'), JSON.stringify(settings), 'PX', String(limits.roomIdleMs));
}

export function planKeepRoom(tx: Transaction, room: string): void {
  const { keys, limits } = tx.store;
  tx.write('PEXPIRE', tx.key(keys.room(room), 'string'), String(limits.roomIdleMs));
}

/** The id of the hosted game that the player is playing in the room. */
export function readRoomSeat({ redis, keys }: AppStore, room: string, playerId: string): Promise<string | null> {
  return redis.run((client) => client.get(keys.roomSeat(room, playerId)));
}

/** `held` is what `readRoomSeat` gave. */
export function planTakeRoomSeat(
  tx: Transaction,
  room: string,
  playerId: string,
  held: string | null,
  gameId: string,
): void {
  const place = tx.key(tx.store.keys.roomSeat(room, playerId), 'string');
  tx.guard(held ?? '', 'GET', place);
  tx.write('SET', place, gameId);
}

export function planLeaveRoomSeat(tx: Transaction, room: string, playerId: string): void {
  tx.write('DEL', tx.key(tx.store.keys.roomSeat(room, playerId), 'string'));
}
