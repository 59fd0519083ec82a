import { seatsUpTo, type Ending, type GameModule, type Seat } from '../../games/module.js';
import { isCooperative, placesOf } from '../../games/places.js';
import { isFree, isUnderWay, tableOf, type Game, type Result } from './game.js';

/** Each seat's team. Without teams, each is its own. */
export const sidesOf = ({ teams, players }: Pick<Game, 'teams' | 'players'>): readonly number[] =>
  teams ?? seatsUpTo(players.length);

/** Everybody lost, or nobody could win or lose. A game with no opponent cannot be drawn. */
function verdictOf(game: Game, ending: Ending): Game['verdict'] {
  if ('failed' in ending || ('winners' in ending && ending.winners.length === 0)) return 'failed';
  if (!isCooperative(sidesOf(game))) return undefined;
  if ('places' in ending) return 'played-out';
  return 'winner' in ending && ending.winner === null ? 'failed' : undefined;
}

export function resultOf(game: Game, ending: Ending): Pick<Game, 'verdict' | 'teams'> & { result: Result } {
  const { players, teams, hasMoved } = game;
  const places = placesOf(tableOf(game), ending, teams);
  const result = { winner: null, winners: [], reason: ending.reason, places, ratings: players.map(() => null) };
  const verdict = verdictOf(game, ending);
  if (verdict) return { result: verdict === 'failed' ? { ...result, failed: true } : result, verdict };

  const sides = sidesOf(game);
  const first = seatsUpTo(players.length).filter((seat) => places[seat] === 1);
  const isWon = 'winners' in ending || first.every((seat) => sides[seat] === sides[first[0]!]);
  // Where anybody may join in, a team's win is for those who did.
  const tookPart = (seat: Seat): boolean => !teams || !isFree(game) || hasMoved[seat]!;
  const winners = isWon ? first.filter(tookPart) : [];
  const won = { ...result, winner: winners.length === 1 ? winners[0]! : null, winners };
  // Sides that were a secret are known now, and nobody is rated against their own.
  const hadSecretTeams = !teams && 'winners' in ending && players.length > 2 && first.length < players.length;
  return hadSecretTeams ? { result: won, teams: places.map((place) => Number(place > 1)) } : { result: won };
}

export function abortedResult({ players }: Pick<Game, 'players'>): Result {
  const places = players.map(() => 1);
  return { winner: null, winners: [], reason: 'aborted', places, ratings: players.map(() => null) };
}

/** Whether the game was played far enough to say something of its players. */
export function hasTrueResult(game: Game, module: GameModule): boolean {
  return game.result !== null && game.result.reason !== 'aborted' && isUnderWay(game, module.turn !== undefined);
}
