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

/** Since when a player's results in a game of that `type` have been on the boards of `boardType`: those of its season, and the rest. */
export async function countsSince(
  tx: Transaction,
  boardType: string,
  type: string,
  { room, season }: Scope,
  playerId: string,
): Promise<{ inSeason: number; otherwise: number }> {
  const fields = [type, ALL_GAMES].flatMap((each) => [removalField(each), removalField(each, room)]);
  const present = await readSeasonNumber(tx, room);
  const [removed, emptied] = await Promise.all([
    Promise.all(fields.map(async (field) => Number(await tx.hget(tx.keys.stats(playerId), field)))),
    Promise.all(
      Array.from({ length: Math.max(1, present - season + 1) }, async (_, later) =>
        Number(await tx.get(emptiedKey(tx.keys, boardType, room, season + later))),
      ),
    ),
  ]);
  return { inSeason: Math.max(...removed, emptied[0]!), otherwise: Math.max(...removed, ...emptied) };
}
