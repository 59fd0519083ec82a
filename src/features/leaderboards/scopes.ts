import type { Game, ScopeName } from '../../core/play/game.js';
import type { Reader } from '../../core/store/app-store.js';
import { readRoom } from '../../core/store/rooms.js';
import type { Context } from '../../core/service/context.js';
import { zoneOf } from '../../core/service/rooms/settings.js';

/** The app's leaderboards, or a room's. */
export interface Scope {
  name: ScopeName;
  room: string | null;
  zone: string;
  /** How many games of a pair, or wins over a computer level, count in a day. */
  limit: number | null;
  hasOwnLimit: boolean;
}

/** The app's, and then the room's if there is one. A game that has been counted keeps the zones that it had then. */
export async function scopesOf({ timeZone, pairLimit }: Context, reader: Reader, game: Game): Promise<Scope[]> {
  const { setup, counted } = game;
  const app: Scope = {
    name: 'app',
    room: null,
    zone: counted?.appZone ?? timeZone,
    limit: pairLimit,
    hasOwnLimit: false,
  };
  if (setup.room === null || setup.ladder === null) return [app];
  const [zone, { pairLimit: own = null }] = await Promise.all([
    counted ? (counted.roomZone ?? counted.appZone) : zoneOf(reader, setup.room, timeZone),
    readRoom(reader, setup.room),
  ]);
  return [app, { name: 'room', room: setup.ladder, zone, limit: own ?? pairLimit, hasOwnLimit: own !== null }];
}

export const countsIn = ({ counted }: Game, { name }: Scope): boolean => !counted?.excluded?.includes(name);
