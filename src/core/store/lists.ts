import { type Game, roomsOf } from '../play/game.js';
import { playerIdsOf } from '../play/seats.js';
import type { Keys, ListScope } from './keys.js';
import type { Transaction } from './transaction.js';
import type { AppStore } from './app-store.js';

export const TIME_DIGITS = 11;

/** Lists are ordered by their members alone: microseconds in base 36, then the id. */
export function entryOf(game: { id: string; createdAt: number }): string {
  return (
    Math.round(game.createdAt * 1000)
      .toString(36)
      .padStart(TIME_DIGITS, '0') + game.id
  );
}

export const idOfEntry = (entry: string): string => entry.slice(TIME_DIGITS);

function listsOf(keys: Keys, game: Game | null): string[] {
  if (!game) return [];
  const scopes: ListScope[] = ['all', { type: game.type }, ...playerIdsOf(game).map((playerId) => ({ playerId }))];
  scopes.push(...roomsOf(game).map((room) => ({ room })));
  if (game.setup.tournamentId) scopes.push({ tournament: game.setup.tournamentId });
  const all = scopes.map((scope) => keys.list(scope, 'all'));
  return game.status === 'finished' ? all : [...all, ...scopes.map((scope) => keys.list(scope, 'unfinished'))];
}

export function planListing(tx: Transaction, before: Game | null, after: Game | null): void {
  if ((['players', 'status', 'setup', 'origins'] as const).every((field) => before?.[field] === after?.[field])) return;
  planEntry(tx, entryOf((after ?? before)!), listsOf(tx.keys, before), listsOf(tx.keys, after));
}

/** Moves an entry out of the lists that it was in and into those that it is in. */
export function planEntry(tx: Transaction, entry: string, before: readonly string[], after: readonly string[]): void {
  const [was, is] = [new Set(before), new Set(after)];
  for (const list of was) if (!is.has(list)) tx.zrem(list, entry);
  for (const list of is) if (!was.has(list)) tx.zadd(list, entry);
}

/** Newest first, from just past the entry `after`. */
export function readList(store: AppStore, list: string, after: string | undefined, count: number): Promise<string[]> {
  return store.zrangeByLex(list, { after, order: 'descending', count });
}
