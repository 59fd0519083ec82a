import type { Schema } from '../../contract/index.js';
import { upgradeRoom } from '../../migrations/records.js';
import type { Reader } from './app-store.js';
import type { Transaction } from './transaction.js';

const REMEMBERED_MS = 600_000;

export interface StoredRoom extends Omit<Schema<'RoomSettings'>, 'room'> {
  /** The name under which its leaderboards and bans are kept, where that is not its id. */
  stableId?: string;
  movedTo?: string;
  /** The room joined its ladder at the word of somebody who was not known as an admin there. */
  isGuest?: true;
  /** In all the rooms of which this is the ladder. */
  deniedWords?: string[];
}

export async function readRoom(reader: Reader, room: string): Promise<StoredRoom> {
  return upgradeRoom(JSON.parse((await reader.get(reader.keys.room(room))) ?? '{}') as StoredRoom);
}

export function planRoom(tx: Transaction, room: string, settings: StoredRoom): void {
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

/** A seat goes on naming a game that has ended for a while, so that somebody who moves too late can be told why. */
export function planLeaveRoomSeat(tx: Transaction, room: string, playerId: string, endedGameId?: string): void {
  if (endedGameId === undefined) tx.del(tx.keys.roomSeat(room, playerId));
  else tx.set(tx.keys.roomSeat(room, playerId), endedGameId, REMEMBERED_MS);
}
