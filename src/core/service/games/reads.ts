import type { GameView, operations, Schema } from '../../../contract/index.js';
import { invalidField } from '../../../games/refusal.js';
import { roomsOf, type Game } from '../../play/game.js';
import { playerIdsOf, type Actor } from '../../play/seats.js';
import { readGame } from '../../store/games.js';
import type { ListScope } from '../../store/keys.js';
import { idOfEntry, readList } from '../../store/lists.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { makeCursor, parseCursor } from '../cursor.js';
import { PageBudget } from '../page-budget.js';
import { requireSelf, seatOfCaller, viewerOf } from '../tokens/seating.js';
import { requireGame } from './change-game.js';
import { gameAtMove } from './earlier.js';
import { present, viewsOf, withTrueDeadline, type GameViews } from './views.js';

export type GameQuery = Actor & { atMove?: number; afterVersion?: number; waitSeconds?: number };
export type ListQuery = NonNullable<operations['listGames']['parameters']['query']>;

/** A page gives up after so many games that do not fit its filters, and its cursor goes on from there. */
const MAX_SCANNED = 1000;
const READ_AT_ONCE = 25;

function narrowestScope({ tournament, playerId, room, type }: ListQuery): ListScope {
  if (tournament !== undefined) return { tournament };
  if (playerId !== undefined) return { playerId };
  if (room !== undefined) return { room };
  return type === undefined ? 'all' : { type };
}

function fitsFilters(game: Game, { playerId, opponentId, room, status, type }: ListQuery): boolean {
  return (
    [playerId, opponentId].every((id) => id === undefined || playerIdsOf(game).includes(id)) &&
    (room === undefined || roomsOf(game).includes(room)) &&
    (status ?? game.status) === game.status &&
    (type ?? game.type) === game.type
  );
}

export class Games {
  constructor(private readonly context: Context) {}

  async read(call: Call, id: string, query: GameQuery = {}): Promise<GameView> {
    const { afterVersion = -1, waitSeconds = 0 } = query;
    const seconds = afterVersion < 0 ? 0 : waitSeconds;
    const load = async (): Promise<Game> => {
      const game = requireGame(await readGame(this.context.store(call.app), id));
      viewerOf(call, game, query);
      return withTrueDeadline(this.context, call, game);
    };
    // Time given back after an outage moves the deadline and not the version, and is news too.
    let deadline: number | undefined;
    const isNews = ({ version, timer }: Game): boolean =>
      version > afterVersion || timer?.deadline !== (deadline ??= timer?.deadline);
    const game = await this.context.waiters.until(
      call.app,
      id,
      { seconds, signal: seconds > 0 ? call.hangUp?.() : undefined },
      load,
      isNews,
    );
    const shown = query.atMove === undefined ? game : gameAtMove(this.context, game, query.atMove);
    return present(this.context, call, shown, viewerOf(call, game, query));
  }

  /** For the app alone. It uses what the call has read already. */
  async views(call: Call, id: string): Promise<GameViews> {
    return viewsOf(this.context, call, requireGame(await readGame(call.cache ?? this.context.store(call.app), id)));
  }

  async list(call: Call, given: ListQuery): Promise<Schema<'GameList'>> {
    const query = { ...given, playerId: requireSelf(call, given.playerId) };
    const store = this.context.store(call.app);
    const { limit = 20, status, cursor } = query;
    if (query.opponentId !== undefined && query.playerId === undefined)
      throw invalidField('/playerId', 'is required with "opponentId".');
    const list = store.keys.list(narrowestScope(query), status && status !== 'finished' ? 'unfinished' : 'all');
    const games: GameView[] = [];
    const budget = new PageBudget();
    let after = cursor === undefined ? undefined : parseCursor(cursor, /^(\w{11}g_\w+)$/)[0];

    for (
      let scanned = 0, batch = Math.min(limit + 1, READ_AT_ONCE);
      scanned < MAX_SCANNED;
      scanned += batch, batch = READ_AT_ONCE
    ) {
      const entries = await readList(store, list, after, batch);
      const found = await Promise.all(entries.map((entry) => readGame(store, idOfEntry(entry))));
      for (const [index, game] of found.entries()) {
        if (game && fitsFilters(game, query)) {
          if (games.length === limit || !budget.admits(game)) return { games, nextCursor: makeCursor(after!) };
          games.push(present(this.context, call, game, call.token ? seatOfCaller(call, game) : null));
        }
        after = entries[index];
      }
      if (entries.length < batch) return { games, nextCursor: null };
    }
    return { games, nextCursor: makeCursor(after!) };
  }
}
