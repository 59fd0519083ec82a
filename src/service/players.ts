import type { Schema } from '../contract/index.js';
import { CATALOG } from '../games/catalog.js';
import { Refusal } from '../games/refusal.js';
import { erasePlayer } from '../play/endings.js';
import type { Step } from '../play/game.js';
import { optionsOfRankingKey } from '../play/options.js';
import { playerIdsOf } from '../play/seats.js';
import { planUnrank, readRating } from '../store/leaderboards.js';
import { parseBoardName } from '../store/keys.js';
import { gameIdOf, readList } from '../store/lists.js';
import {
  planDropFromLists,
  planForget,
  planRenameIfKnown,
  readBoardNames,
  readPlayer,
  type StoredPlayer,
} from '../store/players.js';
import type { AppStore } from '../store/app-store.js';
import type { Call } from './call.js';
import { countEvents, momentOf, planStep } from './change-game.js';
import type { Context } from './context.js';
import { transact } from './transact.js';

const GAMES_AT_ONCE = 20;
const BOARDS_AT_ONCE = 200;

async function ratingsOf(
  store: AppStore,
  id: string,
  player: StoredPlayer,
  type: string,
): Promise<Schema<'PlayerStats'>['ratings']> {
  const found = await Promise.all(
    player.boardNames.map(async (name) => {
      const board = parseBoardName(name);
      const held =
        board.type === type && board.metric === 'rating' && board.room === null && (await readRating(store, name, id));
      if (!held) return [];
      const { rating, deviation, games } = held;
      return {
        options: optionsOfRankingKey(board.rules),
        rating: Math.round(rating),
        deviation: Math.round(deviation),
        games,
      };
    }),
  );
  return found.flat().sort((first, second) => second.games - first.games);
}

async function statsOf(
  store: AppStore,
  id: string,
  player: StoredPlayer,
  type: string,
): Promise<Schema<'PlayerStats'>> {
  const [won, drawn, lost] = [player.count(type, 'won'), player.count(type, 'drawn'), player.count(type, 'lost')];
  const played = won + drawn + lost;
  const ratings = await ratingsOf(store, id, player, type);
  return { played, won, drawn, lost, winRate: played && won / played, rating: ratings[0]?.rating ?? null, ratings };
}

export class Players {
  constructor(private readonly context: Context) {}

  async read({ app }: Call, id: string): Promise<Schema<'Player'>> {
    const store = this.context.store(app);
    const player = await readPlayer(store, id);
    if (!player) throw new Refusal('not-found', 'No player has that id. A player exists from their first game.');
    const stats = await Promise.all(
      CATALOG.map(async ({ type }) => [type, await statsOf(store, id, player, type)] as const),
    );
    return { id, name: player.name, stats: Object.fromEntries(stats) };
  }

  /** Somebody who has never played is not recorded. */
  rename(call: Call, id: string, name: string): Promise<void> {
    return transact(this.context, call, { decide: (tx) => ({ result: planRenameIfKnown(tx, id, name) }) });
  }

  /** Off one game's boards or, with no type, off them all. */
  async unrank(call: Call, id: string, type?: Schema<'GameType'>): Promise<void> {
    const all = await readBoardNames(this.context.store(call.app), id);
    const names = all.filter((name) => type === undefined || parseBoardName(name).type === type);
    for (let start = 0; start < names.length; start += BOARDS_AT_ONCE) {
      const batch = names.slice(start, start + BOARDS_AT_ONCE);
      await transact(this.context, call, {
        removal: true,
        decide: (tx) => ({ result: batch.forEach((name) => planUnrank(tx, name, id)) }),
      });
    }
  }

  /** In steps that can each be repeated, games first: once they are over, no result can put the player back on a board. */
  erase(call: Call, id: string): Promise<void> {
    return transact(this.context, call, {
      removal: true,
      decide: async (tx) => {
        const { store } = tx;
        const list = store.keys.list({ playerId: id }, 'all');
        for (let entries; (entries = await readList(store, list, undefined, GAMES_AT_ONCE)).length > 0;) {
          await Promise.all(entries.map((entry) => this.eraseFromGame(call, id, entry)));
        }
        await this.unrank(call, id);
        return { result: planForget(tx, id) };
      },
    });
  }

  private async eraseFromGame(call: Call, id: string, entry: string): Promise<void> {
    const step = await transact<Step | null>(this.context, call, {
      gameId: gameIdOf(entry),
      removal: true,
      decide: async (tx, stored) => {
        planDropFromLists(tx, id, entry);
        if (!stored || !playerIdsOf(stored.game).includes(id)) return { result: null };
        const erased = erasePlayer(stored.game, id, momentOf(this.context, tx.clock.now()));
        await planStep(tx, call, stored, erased);
        return { result: erased };
      },
    });
    if (step) countEvents(this.context, step);
  }
}
