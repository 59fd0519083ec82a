// The rules of docs/leaderboards.md, written again with no code of the service's.
import { firstDayOf } from './calendar.js';
import { APP, isStruck, type Played, type World } from './world.js';

export interface Board {
  scope: string;
  /** A type, or `all`. */
  board: string;
  period?: string;
  /** The period's first day. */
  firstDay?: string;
  against?: string;
}

/** Each person's result, if the game counts at all. With help only a loss does. */
export function resultsIn(played: Played) {
  const { players, result, assisted, teams = players.map((_, seat) => seat) } = played.game;
  if (!played.ending?.isRanked || result.reason === 'aborted') return [];
  if (played.movedSeats.size < Math.min(2, players.length)) return [];
  const teamsInFront = new Set(teams.filter((_, seat) => result.places[seat] === 1));
  return (players as any[]).flatMap(({ id }, seat) => {
    const outcome = result.failed || result.places[seat] > 1 ? 'lost' : teamsInFront.size > 1 ? 'drawn' : 'won';
    if (!id || (assisted && outcome !== 'lost')) return [];
    const rival = players.find((_, other) => teams[other] !== teams[seat]);
    return { played, seat, playerId: id as string, outcome, against: rival ? (rival.computer ?? 'person') : 'nobody' };
  });
}

/** What a player's counts hold, which no removal or new season changes. */
export function resultsOf(world: World, scope: string) {
  return [...world.played.values()]
    .filter((played) => [APP, played.scope].includes(scope) && !played.voidedIn.has(scope))
    .filter(({ ending }) => scope !== APP || !ending?.isLostToRoomBan)
    .flatMap(resultsIn)
    .filter(({ played, against }) => against !== 'person' || !played.pastLimitIn.has(scope));
}

export function resultsOn(world: World, { scope, board, period = 'all', firstDay = 'ever', against }: Board) {
  return resultsOf(world, scope).filter(
    ({ played, playerId, ...result }) =>
      ['all', played.game.type].includes(board) &&
      [undefined, result.against].includes(against) &&
      firstDayOf(period.replace('last-', ''), played.ending!.dates[scope]) === firstDay &&
      !isStruck(played, { scope, playerId, board }),
  );
}

/** By player id. Wins past the daily limit count only on the board of their own computer level. */
export function winsOn(world: World, board: Board): Record<string, number> {
  const wins = {};
  for (const { playerId, outcome, played } of resultsOn(world, board)) {
    if (outcome === 'won' && (board.against || !played.pastLimitIn.has(board.scope)))
      wins[playerId] = (wins[playerId] ?? 0) + 1;
  }
  return wins;
}

export const valuesOf = (entries) => Object.fromEntries(entries.map(({ playerId, value }) => [playerId, value]));
