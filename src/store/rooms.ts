import type { Schema } from '../contract/index.js';
import type { Plan } from './plan.js';
import type { Space } from './space.js';

export async function readRoomSettings({ redis, keys }: Space, room: string): Promise<Schema<'RoomSettings'>> {
  const text = await redis.run((client) => client.get(keys.room(room)));
  return text === null ? {} : (JSON.parse(text) as Schema<'RoomSettings'>);
}

export function planRoomSettings(plan: Plan, room: string, settings: Schema<'RoomSettings'>): void {
  const { keys, limits } = plan.space;
  plan.write('SET', plan.key(keys.room(room), 'string'), JSON.stringify(settings), 'PX', String(limits.roomIdleMs));
}

export function planKeepRoom(plan: Plan, room: string): void {
  const { keys, limits } = plan.space;
  plan.write('PEXPIRE', plan.key(keys.room(room), 'string'), String(limits.roomIdleMs));
}

/** The id of the hosted game that the player is playing in the room. */
export function readRoomSeat({ redis, keys }: Space, room: string, playerId: string): Promise<string | null> {
  return redis.run((client) => client.get(keys.roomSeat(room, playerId)));
}

/** `held` is what `readRoomSeat` gave. */
export function planTakeRoomSeat(
  plan: Plan,
  room: string,
  playerId: string,
  held: string | null,
  gameId: string,
): void {
  const place = plan.key(plan.space.keys.roomSeat(room, playerId), 'string');
  plan.guard(held ?? '', 'GET', place);
  plan.write('SET', place, gameId);
}

export function planLeaveRoomSeat(plan: Plan, room: string, playerId: string): void {
  plan.write('DEL', plan.key(plan.space.keys.roomSeat(room, playerId), 'string'));
}
