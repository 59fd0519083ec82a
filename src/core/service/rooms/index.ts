import type { Schema } from '../../../contract/index.js';
import { invalidField, Refusal } from '../../../games/refusal.js';
import { admitPlayer } from '../../feature.js';
import { roomsOf, type Game } from '../../play/game.js';
import { timeZoneNamed } from '../../play/periods.js';
import { readNewestGames, readSeatedGame } from '../../store/games.js';
import { readName } from '../../store/players.js';
import { ReadCache } from '../../store/read-cache.js';
import type { Receipt } from '../../store/receipts.js';
import { readRoom } from '../../store/rooms.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { MOST_GAMES_OF_A_TOKEN } from '../games/game-limits.js';
import { WHOLE_ROOM } from '../games/room-seats.js';
import { viewsOf, type GameViews } from '../games/views.js';
import { findReceipt, transact } from '../transact.js';
import { planRoomChange } from './change.js';
import { moveRoom } from './move.js';
import { presentIdOf, roomOf } from './settings.js';

/** All that a chat input is routed by. */
export interface Arrival {
  /** For the commands that follow: it remembers what was read, so that they need not load it again. */
  call: Call;
  room: Schema<'Room'>;
  isBanned: boolean;
  receipt: Receipt | null;
  /** As it is stored: `null` for somebody unknown, and '' for no name. */
  playerName: string | null;
  /** The player's unfinished games in the room, those that they are invited to included. The hosted one comes first. */
  games: GameViews[];
  /** The player's games under way in other rooms. */
  elsewhere: GameViews[];
  /** The player's newest game, if it is over and was in this room, or else one that has just ended here. */
  lastFinished: GameViews | null;
  /** The game that the whole room is playing. */
  roomGame: GameViews | null;
}

function isBan(error: unknown): true {
  if (error instanceof Refusal && error.code === 'banned') return true;
  throw error;
}

export class Rooms {
  constructor(private readonly context: Context) {}

  async read(call: Call, room: string): Promise<Schema<'Room'>> {
    const reader = call.cache ?? this.context.store(call.app);
    const stored = await readRoom(reader, room);
    return roomOf(room, { ...stored, ladder: stored.ladder ? await presentIdOf(reader, stored.ladder) : null });
  }

  async put(call: Call, room: string, { room: _, ...given }: Schema<'RoomSettings'>): Promise<Schema<'Room'>> {
    const timeZone = given.timeZone && timeZoneNamed(given.timeZone);
    if (given.timeZone && !timeZone) throw invalidField('/timeZone', 'must be an IANA name, such as Europe/Berlin.');
    const settings = timeZone ? { ...given, timeZone } : given;
    const answer = roomOf(room, settings);
    return transact(this.context, call, {
      load: (tx) => readRoom(tx, room),
      decide: async (tx, { stableId, movedTo, deniedWords, ladder, isGuest }) => {
        const keepsLadder = (ladder ? await presentIdOf(tx, ladder) : null) === (settings.ladder ?? null);
        if (!keepsLadder && call.admin?.room !== undefined)
          throw new Refusal('forbidden', "A community's admin token cannot change a room's ladder. Send it as it is.");
        const kept = { stableId, movedTo, deniedWords, isGuest: keepsLadder ? isGuest : undefined };
        await planRoomChange(this.context, tx, call, room, { ...settings, ...kept });
        return { result: answer };
      },
    });
  }

  async move(call: Call, room: string, to: string): Promise<{ room: Schema<'Room'>; replayed: boolean }> {
    const replayed = await moveRoom(this.context, call, room, to);
    return { room: await this.read({ app: call.app }, to), replayed };
  }

  /** In one round trip, and at one instant. */
  async arrive(caller: Call, room: string, playerId: string): Promise<Arrival> {
    const cache = new ReadCache(this.context.store(caller.app));
    const call = { ...caller, cache };
    const [stored, isBanned, receipt, playerName, hosted, whole, unfinished, [newest]] = await Promise.all([
      readRoom(cache, room),
      admitPlayer(this.context, cache, playerId, room).then(() => false, isBan),
      findReceipt(this.context, call),
      readName(cache, playerId),
      readSeatedGame(cache, room, playerId),
      readSeatedGame(cache, room, WHOLE_ROOM),
      readNewestGames(cache, cache.keys.list({ playerId }, 'unfinished'), MOST_GAMES_OF_A_TOKEN),
      readNewestGames(cache, cache.keys.list({ playerId }, 'all'), 1),
      cache.clock(),
    ]);
    const viewsIf = (game: Game | null | undefined, status: Game['status']): GameViews | null =>
      game?.status === status && roomsOf(game).includes(room) ? viewsOf(this.context, call, game) : null;
    const others = unfinished.filter(({ id }) => id !== hosted?.id);
    return {
      call: { ...call, sender: { id: playerId, games: unfinished } },
      room: roomOf(room, stored),
      isBanned,
      receipt,
      playerName,
      games: [viewsIf(hosted, 'active'), ...others.map((game) => viewsIf(game, game.status))].filter(
        (each) => each !== null,
      ),
      elsewhere: others
        .filter((game) => game.status === 'active' && roomsOf(game).length > 0 && !roomsOf(game).includes(room))
        .map((game) => viewsOf(this.context, call, game)),
      lastFinished: viewsIf(newest, 'finished') ?? viewsIf(hosted, 'finished'),
      roomGame: viewsIf(whole, 'active'),
    };
  }
}
