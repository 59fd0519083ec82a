import type { Tournament } from '../../play/tournaments/tournament.js';
import { idOfEntry, readList } from '../../store/lists.js';
import { readTournament, tournamentList, type TournamentScope } from '../../store/tournaments.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { transact } from '../transact.js';

/** Changes each tournament of a room or a player, in a commit of its own. */
export async function rewriteTournaments(
  context: Context,
  { app }: Call,
  scope: TournamentScope,
  rewrite: (tx: Transaction, tournament: Tournament) => void | Promise<void>,
): Promise<void> {
  const store = context.store(app);
  const list = tournamentList(store.keys, scope);
  for (let entry: string | undefined; ([entry] = await readList(store, list, entry, 1)).length > 0;) {
    const [listed, id] = [entry!, idOfEntry(entry!)];
    await transact<unknown, Tournament | null>(
      context,
      { app },
      {
        queue: id,
        load: (tx) => readTournament(tx, id),
        decide: async (tx, tournament) => ({
          result: tournament ? await rewrite(tx, tournament) : tx.zrem(list, listed),
        }),
      },
    );
  }
}
