import type { Game } from '../../../core/play/game.js';
import { appearedIn } from './cards.js';
import type { Pairing, Seed, Tournament } from './tournament.js';

export type Outcome = Pick<Game, 'id' | 'result' | 'hasMoved'>;

/** The entrants of a pairing's latest game, by seat. A replay swaps them. */
export const seatsOf = ({ pair, gameIds }: Pairing): Seed[] =>
  (gameIds.length > 1 ? pair.toReversed() : pair) as Seed[];

/** Somebody must go on in a knockout, so its pair starts afresh while their round lasts. Elsewhere neither scores. */
const annulled = (pairing: Pairing, playAgain: boolean): Pairing =>
  playAgain
    ? { pair: pairing.pair, gameIds: [], points: null }
    : { ...pairing, points: pairing.points ?? [0, 0], voided: true };

function decided({ format }: Tournament, pairing: Pairing, { result, hasMoved }: Outcome): Pairing {
  const { winner, reason, fault, failed } = result!;
  const [seats, isReplay] = [seatsOf(pairing), pairing.gameIds.length > 1];
  const idle = isReplay ? [] : seats.filter((_, seat) => !hasMoved[seat]);
  const isUnplayed = idle.length > 0 && ['timeout', 'forfeit', 'aborted'].includes(reason);
  const ended = { ...pairing, absent: isUnplayed ? idle : undefined };
  // A game whose module failed would only fail again.
  if (reason === 'aborted') return annulled(ended, format === 'knockout' && !fault);
  if (winner !== null) return { ...ended, points: seats[winner] === pairing.pair[0] ? [1, 0] : [0, 1] };
  // Both lost, as when both let the time run out on a move that they make at once.
  if (failed) return { ...ended, points: [0, 0] };
  if (format !== 'knockout') return { ...ended, points: [0.5, 0.5] };
  return isReplay ? { ...ended, points: [1, 0], bySeed: true } : { ...ended, awaitsReplay: true };
}

function withPairing(tournament: Tournament, round: number, index: number, pairing: Pairing): Tournament {
  const { rounds } = tournament;
  return { ...tournament, rounds: rounds.with(round, rounds.at(round)!.with(index, pairing)) };
}

/** A player who ran out of time before their first move is withdrawn. The same object if the game decides nothing. */
export function afterGame(tournament: Tournament, game: Outcome): Tournament {
  const round = tournament.status === 'running' ? tournament.rounds.at(-1)! : [];
  const index = round.findIndex(({ gameIds, points }) => points === null && gameIds.at(-1) === game.id);
  if (index < 0) return tournament;
  const played = withPairing(tournament, -1, index, decided(tournament, round[index]!, game));
  const { winner, reason } = game.result!;
  if (reason !== 'timeout') return played;
  const late = seatsOf(round[index]!).filter((_, seat) => seat !== winner && !game.hasMoved[seat]);
  const entrants = played.entrants.map((entrant, seed) =>
    late.includes(seed) ? { ...entrant, noShow: true as const } : entrant,
  );
  return { ...played, entrants };
}

/** The same object if the game had decided nothing, as the draw before a replay has not. */
export function afterVoid(tournament: Tournament, gameId: string): Tournament {
  const { rounds, format, status } = tournament;
  const isDecidedByIt = ({ gameIds, points }: Pairing): boolean => points !== null && gameIds.at(-1) === gameId;
  const round = rounds.findIndex((pairings) => pairings.some(isDecidedByIt));
  if (round < 0) return tournament;
  const index = rounds[round]!.findIndex(isDecidedByIt);
  const playAgain = format === 'knockout' && status === 'running' && round === rounds.length - 1;
  return withPairing(tournament, round, index, annulled(rounds[round]![index]!, playAgain));
}

/**
 * A no-show's opponent may never have had a turn, so nobody knows whether they came, and they stay in. Those who have
 * still made no move at the end are no-shows too.
 */
export function withLastNoShows(tournament: Tournament): Tournament {
  const { entrants, rounds } = tournament;
  const appeared = appearedIn(tournament);
  const unseen = new Set(
    rounds.flat().flatMap(({ absent = [] }) => (absent.some((seed) => entrants[seed]!.noShow) ? absent : [])),
  );
  return {
    ...tournament,
    entrants: entrants.map((entrant, seed) =>
      unseen.has(seed) && !appeared.has(seed) ? { ...entrant, noShow: true } : entrant,
    ),
  };
}
