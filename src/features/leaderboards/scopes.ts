import type { Game, ScopeName } from '../../core/play/game.js';
import type { Context } from '../../core/service/context.js';
import { zoneOf } from '../../core/service/rooms/settings.js';
import type { Reader } from '../../core/store/app-store.js';
import { readRoom } from '../../core/store/rooms.js';
import { readSeasonNumber } from './store/seasons.js';

/** The app's leaderboards, or a room's. */
export interface Scope {
  name: ScopeName;
  room: string | null;
  zone: string;
  season: number;
  /** How many games of a pair, or wins over a computer level, count in a day. */
  limit: number | null;
  hasOwnLimit: boolean;
}

export const seasonOf = ({ counted }: Game, name: ScopeName): number => counted?.seasons?.[name] ?? 1;

/** The app's, and then the room's if there is one. A game that has been counted keeps the zones and seasons that it had then. */
export async function scopesOf({ timeZone, pairLimit }: Context, reader: Reader, game: Game): Promise<Scope[]> {
  const { setup, counted } = game;
  const season = async (name: ScopeName, ladder: string | null): Promise<number> =>
    counted ? seasonOf(game, name) : readSeasonNumber(reader, ladder);

  async function appScope(): Promise<Scope> {
    const zone = counted?.appZone ?? timeZone;
    return { name: 'app', room: null, zone, season: await season('app', null), limit: pairLimit, hasOwnLimit: false };
  }

  async function roomScope(room: string, ladder: string): Promise<Scope> {
    const [zone, number, settings] = await Promise.all([
      counted ? (counted.roomZone ?? counted.appZone) : zoneOf(reader, room, timeZone),
      season('room', ladder),
      readRoom(reader, room),
    ]);
    // A guest must not raise the limit on boards that are another's.
    const own = settings.isGuest ? null : (settings.pairLimit ?? null);
    return { name: 'room', room: ladder, zone, season: number, limit: own ?? pairLimit, hasOwnLimit: own !== null };
  }

  return Promise.all([
    appScope(),
    ...(setup.room === null || setup.ladder === null ? [] : [roomScope(setup.room, setup.ladder)]),
  ]);
}

export const countsIn = ({ counted }: Game, { name }: Scope): boolean => !counted?.excluded?.includes(name);
