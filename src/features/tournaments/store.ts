import type { AppStore, Reader } from '../../core/store/app-store.js';
import { cancelDue } from '../../core/store/due.js';
import type { Keys } from '../../core/store/keys.js';
import { entryOf, idOfEntry, planEntry, readList } from '../../core/store/lists.js';
import type { Transaction } from '../../core/store/transaction.js';
import { planChampions } from './champions.js';
import { isOver, type Tournament } from './rules/tournament.js';

export type TournamentScope =
  { playerId: string } | { room: string } | { ladder: string } | { plannedIn: string } | 'all';

const MOST_PLANNED_READ = 20;

export function tournamentList(keys: Keys, scope: TournamentScope): string {
  return keys.named('tournaments', ...(scope === 'all' ? ['app'] : Object.entries(scope)[0]!));
}

export async function readTournament(reader: Reader, id: string): Promise<Tournament | null> {
  return JSON.parse((await reader.getRecord(reader.keys.named('tournament', id))) ?? 'null') as Tournament | null;
}

/** A room's unfinished tournaments that were given a time, which may be older than many that are over. */
export async function readPlanned(store: AppStore, room: string): Promise<Tournament[]> {
  const entries = await readList(store, tournamentList(store.keys, { plannedIn: room }), undefined, MOST_PLANNED_READ);
  return (await Promise.all(entries.map((entry) => readTournament(store, idOfEntry(entry))))).filter(
    (each) => each !== null,
  );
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
  const { room, ladder, entrants, startsAt } = tournament;
  const scopes: TournamentScope[] = [
    'all',
    ...(room === null ? [] : [{ room }]),
    ...(ladder === undefined ? [] : [{ ladder }]),
    ...(room === null || startsAt === null || isOver(tournament) ? [] : [{ plannedIn: room }]),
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
  if (after) planChampions(tx, before, after);
  if ((['entrants', 'room', 'ladder', 'status'] as const).some((field) => before?.[field] !== after?.[field]))
    planEntry(tx, entryOf(either), listsOf(tx.keys, before), listsOf(tx.keys, after));
}
