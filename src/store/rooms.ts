import type { Schema } from '../contract/index.js';
import type { Reader } from './app-store.js';
import type { Transaction } from './transaction.js';

export async function readRoomSettings(reader: Reader, room: string): Promise<Schema<'RoomSettings'>> {
  const text = await reader.get(reader.keys.room(room));
  return text === null ? {} : (JSON.parse(text) as Schema<'RoomSettings'>);
}

export function planRoomSettings(tx: Transaction, room: string, settings: Schema<'RoomSettings'>): void {
  tx.set(tx.keys.room(room), JSON.stringify(settings), tx.store.limits.roomIdleMs);
}

export function planKeepRoom(tx: Transaction, room: string): void {
  tx.expireAt(tx.keys.room(room), tx.now() + tx.store.limits.roomIdleMs);
}

/** The id of the hosted game that the player is playing in the room. */
export function readRoomSeat(reader: Reader, room: string, playerId: string): Promise<string | null> {
  return reader.get(reader.keys.roomSeat(room, playerId));
}

/** The seat must have been read through the transaction. */
export function planTakeRoomSeat(tx: Transaction, room: string, playerId: string, gameId: string): void {
  tx.set(tx.keys.roomSeat(room, playerId), gameId);
}

export function planLeaveRoomSeat(tx: Transaction, room: string, playerId: string): void {
  tx.del(tx.keys.roomSeat(room, playerId));
}
