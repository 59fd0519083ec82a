import type { GameModule } from '../../../games/module.js';
import type { Game } from '../../play/game.js';
import type { Schema } from '../../../contract/index.js';
import { Refusal } from '../../../games/refusal.js';
import { readClock } from '../../play/clock.js';
import type { Reader } from '../../store/app-store.js';
import { readRoom, type StoredRoom } from '../../store/rooms.js';

const MOST_MOVES = 10;

const DEFAULTS = {
  locale: null,
  language: null,
  format: 'plain',
  clock: { perMoveSeconds: 300 },
  ladder: null,
  timeZone: null,
  pairLimit: null,
  seasons: null,
  games: true,
} as const;

/** A room exists as soon as it is named; only settings that were put are stored. */
export function roomOf(room: string, stored: StoredRoom): Schema<'Room'> {
  const { stableId: _id, movedTo: _to, isGuest: _guest, deniedWords: _words, ...settings } = stored;
  const { clock, ...rest } = { ...DEFAULTS, ...settings };
  return { room, ...rest, clock: readClock(clock) };
}

/** The name under which the room's own leaderboards and bans are kept, which outlasts a change of its id. */
export async function stableIdOf(reader: Reader, room: string): Promise<string> {
  return (await readRoom(reader, room)).stableId ?? room;
}

/** The id that the room has now. */
export async function presentIdOf(reader: Reader, room: string): Promise<string> {
  let present = room;
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const { movedTo } = await readRoom(reader, present);
    if (movedTo === undefined) break;
    present = movedTo;
  }
  return present;
}

/** The room whose leaderboards a room uses. It is one step: the ladder's own `ladder` is not followed. */
export async function ladderRoomOf(reader: Reader, room: string): Promise<string> {
  const { ladder } = await readRoom(reader, room);
  return ladder ? presentIdOf(reader, ladder) : room;
}

/** The name under which those leaderboards are kept. */
export async function ladderOf(reader: Reader, room: string): Promise<string> {
  return stableIdOf(reader, await ladderRoomOf(reader, room));
}

export async function requireGamesOn(reader: Reader, room: string | null): Promise<void> {
  if (room !== null && (await readRoom(reader, room)).games === false)
    throw new Refusal('games-off', 'Games are turned off in that room. Use another, or set "games" in its settings.');
}

/** As the dictionary spells them. */
export async function deniedWordsOf(reader: Reader, room: string): Promise<readonly string[]> {
  return (await readRoom(reader, await ladderRoomOf(reader, room))).deniedWords ?? [];
}

/** Those that hold in a game. A daily is the same for all, and a game between two rooms is neither's. */
export async function deniedWordsIn(
  reader: Reader,
  { options }: Pick<GameModule, 'options'>,
  { room, ladder, daily }: Game['setup'],
): Promise<readonly string[]> {
  if (room === null || ladder === null || daily || !options.some(({ isDictionary }) => isDictionary)) return [];
  return deniedWordsOf(reader, room);
}

/** Rooms that share leaderboards share their days, so a zone is the ladder's. */
export async function zoneOf(reader: Reader, room: string | null | undefined, appZone: string): Promise<string> {
  if (room === null || room === undefined) return appZone;
  return (await readRoom(reader, await ladderRoomOf(reader, room))).timeZone ?? appZone;
}
