import { isOver, type Tournament } from './rules/tournament.js';
import type { Reader } from '../../core/store/app-store.js';
import { cancelDue } from '../../core/store/due.js';
import type { Keys } from '../../core/store/keys.js';
import { entryOf, idOfEntry, planEntry, readList } from '../../core/store/lists.js';
import type { Transaction } from '../../core/store/transaction.js';

export type TournamentScope = { playerId: string } | { room: string } | 'all';

export function tournamentList(keys: Keys, scope: TournamentScope): string {
  return keys.named('tournaments', ...(scope === 'all' ? ['app'] : Object.entries(scope)[0]!));
}

export async function readTournament(reader: Reader, id: string): Promise<Tournament | null> {
  return JSON.parse((await reader.getRecord(reader.keys.named('tournament', id))) ?? 'null') as Tournament | null;
}

export async function hasUnfinishedTournament(tx: Transaction, room: string): Promise<boolean> {
  const list = tournamentList(tx.keys, { room });
  for (let entry: string | undefined; ([entry] = await readList(tx.store, list, entry, 1)).length > 0;) {
    const tournament = await readTournament(tx, idOfEntry(entry!));
    if (tournament && !isOver(tournament)) return true;
  }
  return false;
}

function listsOf(keys: Keys, tournament: Tournament | null): string[] {
  if (!tournament) return [];
  const { room, entrants } = tournament;
  const scopes: TournamentScope[] = [
    'all',
    ...(room === null ? [] : [{ room }]),
    ...entrants.flatMap(({ id }) => (id === undefined ? [] : { playerId: id })),
  ];
  return scopes.map((scope) => tournamentList(keys, scope));
}

/** `before` is `null` for a new one, and `after` for one that is to go. */
export function planTournament(tx: Transaction, before: Tournament | null, after: Tournament | null): void {
  const either = (after ?? before)!;
  const key = tx.keys.named('tournament', either.id);
  if (after) tx.setRecord(key, JSON.stringify(after));
  else {
    tx.del(key);
    cancelDue(tx, 'tournament', either.id);
  }
  if (before?.entrants !== after?.entrants || before?.room !== after?.room)
    planEntry(tx, entryOf(either), listsOf(tx.keys, before), listsOf(tx.keys, after));
}
