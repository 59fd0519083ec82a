import type { operations, Schema } from '../contract/index.js';
import type { Game } from '../play/game.js';
import { type Actor, playerIdsOf, viewingSeat } from '../play/seats.js';
import { viewOf } from '../play/view.js';
import { readGame } from '../store/games.js';
import type { ListScope } from '../store/keys.js';
import { gameIdOf, readList } from '../store/lists.js';
import type { Call } from './call.js';
import { noSuchGame } from './change-game.js';
import type { Context } from './context.js';
import { makeCursor, parseCursor } from './cursor.js';
import { hostedGameOf } from './room-seats.js';
import { badToken, type SeatToken, seatOfToken } from './seat-tokens.js';

export type GameQuery = Actor & { afterVersion?: number; waitSeconds?: number };
export type ListQuery = NonNullable<operations['listGames']['parameters']['query']>;

/** A page gives up after so many games that do not fit its filters, and its cursor goes on from there. */
const MAX_SCANNED = 1000;

function narrowestScope({ playerId, room, type }: ListQuery): ListScope {
  if (playerId !== undefined) return { playerId };
  if (room !== undefined) return { room };
  return type === undefined ? 'all' : { type };
}

function fitsFilters(game: Game, { playerId, room, status, type }: ListQuery): boolean {
  return (
    (playerId === undefined || playerIdsOf(game).includes(playerId)) &&
    (room ?? game.setup.room) === game.setup.room &&
    (status ?? game.status) === game.status &&
    (type ?? game.type) === game.type
  );
}

/** Reading games. */
export class Games {
  constructor(private readonly context: Context) {}

  async read(call: Call, id: string, query: GameQuery = {}, signal?: AbortSignal): Promise<Schema<'Game'>> {
    const { afterVersion = -1, waitSeconds = 0 } = query;
    const readView = async (): Promise<Schema<'Game'>> => {
      const game = await readGame(this.context.store(call.app), id);
      if (!game) throw noSuchGame();
      const viewer = call.token ? seatOfToken(call.token, game, query) : viewingSeat(game, query);
      return viewOf(game, viewer, this.context.publicUrl);
    };
    const wait = { seconds: afterVersion < 0 ? 0 : waitSeconds, signal };
    return this.context.waiters.until(call.app, id, wait, readView, (game) => game.version > afterVersion);
  }

  async list({ app }: Call, query: ListQuery): Promise<Schema<'GameList'>> {
    const store = this.context.store(app);
    const { limit = 20, status, cursor } = query;
    const list = store.keys.list(narrowestScope(query), status && status !== 'finished' ? 'unfinished' : 'all');
    const games: Schema<'Game'>[] = [];
    let after = cursor === undefined ? undefined : parseCursor(cursor, /^(\w{11}g_\w+)$/)[0];

    for (let scanned = 0, batch = limit + 1; scanned < MAX_SCANNED; scanned += batch, batch = 100) {
      const entries = await readList(store, list, after, batch);
      const found = await Promise.all(entries.map((entry) => readGame(store, gameIdOf(entry))));
      for (const [index, game] of found.entries()) {
        if (game && fitsFilters(game, query)) {
          if (games.length === limit) return { games, nextCursor: makeCursor(after!) };
          games.push(viewOf(game, null, this.context.publicUrl));
        }
        after = entries[index];
      }
      if (entries.length < batch) return { games, nextCursor: null };
    }
    return { games, nextCursor: makeCursor(after!) };
  }

  /** The hosted game that the player is playing in the room, in their own view. */
  async hostedFor({ app }: Call, room: string, playerId: string): Promise<Schema<'Game'> | null> {
    const game = await hostedGameOf(this.context.store(app), room, playerId);
    return game && viewOf(game, viewingSeat(game, { playerId }), this.context.publicUrl);
  }

  /** For a request that touches no game by which the token could be checked. */
  async verifyToken(token: SeatToken): Promise<void> {
    const game = await readGame(this.context.store(token.app), token.gameId);
    if (!game) throw badToken();
    seatOfToken(token, game);
  }
}
