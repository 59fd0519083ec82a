import type { Context } from '../../core/service/context.js';
import { scheduleDue } from '../../core/store/due.js';
import type { Transaction } from '../../core/store/transaction.js';
import { needsGame } from './rules/pairing.js';
import type { Tournament } from './rules/tournament.js';
import { planTournament, readTournament } from './store.js';

/** Has the tournament looked at straight after this commit, or by any instance if this one dies first. */
function planAdvance(context: Context, tx: Transaction, id: string): void {
  scheduleDue(tx, 'tournament', id, tx.now());
  tx.afterCommit(() => context.runDueNow(tx.keys.app, { kind: 'tournament', id }));
}

/**
 * In the commit that ends or voids a game. What follows, which may be a hundred new games, is due work, so that the last
 * move of a round is as quick and as sure as any other.
 */
export async function planResult(
  context: Context,
  tx: Transaction,
  id: string,
  change: (tournament: Tournament) => Tournament,
): Promise<void> {
  const before = await readTournament(tx, id);
  const after = before && change(before);
  if (!after || after === before) return;
  planTournament(tx, before, after);
  if (after.status !== 'running') return;
  const round = after.rounds.at(-1)!;
  if (round.some(needsGame) || round.every(({ points }) => points)) planAdvance(context, tx, id);
}
