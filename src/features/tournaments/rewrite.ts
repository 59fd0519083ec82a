import type { Tournament } from './rules/tournament.js';
import { idOfEntry, readList } from '../../core/store/lists.js';
import { readTournament, tournamentList, type TournamentScope } from './store.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { transact } from '../../core/service/transact.js';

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
