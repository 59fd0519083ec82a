import type { Game } from '../../play/game.js';
import { afterGame, needsGame } from '../../play/tournaments/pairing.js';
import { scheduleDue } from '../../store/due.js';
import { planTournament, readTournament } from '../../store/tournaments.js';
import type { Transaction } from '../../store/transaction.js';
import type { Context } from '../context.js';

/** Has the tournament looked at straight after this commit, or by any instance if this one dies first. */
export function planAdvance(context: Context, tx: Transaction, id: string): void {
  scheduleDue(tx, 'tournament', id, tx.now());
  tx.afterCommit(() => context.attendNow(tx.keys.app, { kind: 'tournament', id }));
}

/**
 * In the commit that ends the game. What follows, which may be a hundred new games, is due work, so that the last move
 * of a round is as quick and as sure as any other. A game that was called off counts as a draw.
 */
export async function planTournamentResult(context: Context, tx: Transaction, game: Game): Promise<void> {
  const tournament = await readTournament(tx, game.setup.tournamentId!);
  const round = tournament?.status === 'running' ? tournament.rounds.at(-1)! : [];
  const index = round.findIndex(({ gameIds, points }) => points === null && gameIds.at(-1) === game.id);
  if (!tournament || index < 0) return;
  const played = round.with(index, afterGame(tournament, round[index]!, game.result!.winner));
  planTournament(tx, tournament, { ...tournament, rounds: tournament.rounds.with(-1, played) });
  if (played.some(needsGame) || played.every(({ points }) => points)) planAdvance(context, tx, tournament.id);
}
