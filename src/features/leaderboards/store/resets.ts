import type { Game } from '../../../core/play/game.js';
import type { AppStore } from '../../../core/store/app-store.js';
import type { Keys } from '../../../core/store/keys.js';
import { readName } from '../../../core/store/players.js';
import type { Transaction } from '../../../core/store/transaction.js';
import type { Scope } from '../scopes.js';
import { ALL_GAMES } from './boards.js';
import { readSeasonNumber } from './seasons.js';

const removalField = (type: string, room?: string | null): string => `removed:${type}:${room ?? ''}`;

/** Notes that a game has leaderboards under these rules, so that emptying can find them. */
export function planRankingKey(tx: Transaction, type: string, rules: string): void {
  tx.hset(tx.keys.named('rules-of', type), rules, '1', 'if-absent');
}

export async function readRankingKeys(store: AppStore, type: string): Promise<string[]> {
  return [...(await store.hgetall(store.keys.named('rules-of', type))).keys()];
}

const emptiedKey = (keys: Keys, type: string, room: string | null, season: number): string =>
  keys.named('season', type, room ?? '', ...(season > 1 ? [String(season)] : []));

/** Notes when boards were emptied, and in which season. That is needed only while an earlier game can be voided. */
export function planEmptied(tx: Transaction, type: string, room: string | null, season: number): void {
  tx.set(emptiedKey(tx.keys, type, room, season), String(tx.now()), tx.store.limits.retentionMs);
}

/** With no room, from every room's leaderboards and the app's. */
export async function planRemoval(
  tx: Transaction,
  playerId: string,
  type: string,
  room: string | undefined,
): Promise<void> {
  if ((await readName(tx, playerId)) !== null)
    tx.hset(tx.keys.stats(playerId), removalField(type, room), String(tx.now()));
}

/** On the boards of the game's season, and on the rest. */
type Since = { inSeason: number; otherwise: number };

/** Since when a player's results in games such as this have been on that game's boards, and on those of all games. */
export async function countsSince(
  tx: Transaction,
  { type, finishedAt }: Pick<Game, 'type' | 'finishedAt'>,
  { room, season }: Scope,
  playerId: string,
): Promise<{ onGame: Since; onAll: Since }> {
  const seasonCount = Math.max(1, (await readSeasonNumber(tx, room)) - season + 1);
  const readRemovals = (from: string): Promise<number[]> =>
    Promise.all(
      [removalField(from), removalField(from, room)].map(async (field) =>
        Number(await tx.hget(tx.keys.stats(playerId), field)),
      ),
    );
  const readEmptyings = (of: string): Promise<number[]> =>
    Promise.all(
      Array.from({ length: seasonCount }, async (_, later) =>
        Number(await tx.get(emptiedKey(tx.keys, of, room, season + later))),
      ),
    );
  const [fromAll, fromGame, allEmptied, gameEmptied] = await Promise.all([
    readRemovals(ALL_GAMES),
    readRemovals(type),
    readEmptyings(ALL_GAMES),
    readEmptyings(type),
  ]);
  const since = (emptied: number[], seasons: number): number => {
    // A removal from one game finds its wins by that game's board, so it misses those that an emptying had cleared.
    const misses = (at: number): boolean =>
      gameEmptied.slice(0, seasons).some((each) => finishedAt! < each && each <= at);
    return Math.max(...fromAll, ...fromGame.filter((at) => !misses(at)), ...emptied.slice(0, seasons));
  };
  const on = (emptied: number[]): Since => ({ inSeason: since(emptied, 1), otherwise: since(emptied, seasonCount) });
  return { onGame: on(gameEmptied), onAll: on(allEmptied) };
}
