import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { computerRating } from '../../src/core/play/computers.js';
import {
  afterIdling,
  fixedRating,
  NEWCOMER,
  type Rating,
  ratingAfter,
} from '../../src/features/leaderboards/rules/rating.js';
import type { Game } from './players.js';

type Board = Map<string, number>;
type Tally = Record<'won' | 'drawn' | 'lost', number>;

const addWin = (board: Board, id: string): Board => board.set(id, (board.get(id) ?? 0) + 1);

/** The default of `PARLOR_PAIR_LIMIT`, under which the instances run. */
const DAILY_LIMIT = 5;

const dayOf = (time: string): string => time.slice(0, 'YYYY-MM-DD'.length);

/** Games that count though their two players had had enough that day, or do not though they had not. In order of ending. */
export function breachesOfPairLimit(games: readonly Game[]): string[] {
  const counted: Board = new Map();
  return games.flatMap(({ id, players, tournamentId, createdAt, finishedAt, unrankedReason }) => {
    const ids = players.flatMap((player) => player.id ?? []).sort();
    const pairOn = (time: string): string => `${dayOf(time)} ${ids.join(' ')}`;
    const isLimited = ids.length > 1 && !tournamentId;
    const isUsedUpOn = (time: string): boolean => isLimited && (counted.get(pairOn(time)) ?? 0) >= DAILY_LIMIT;
    // A game is judged as it starts too, which may be before midnight.
    const isRight = unrankedReason
      ? unrankedReason === 'pair-limit' && [createdAt, finishedAt!].some(isUsedUpOn)
      : !isUsedUpOn(finishedAt!);
    if (isLimited && !unrankedReason) addWin(counted, pairOn(finishedAt!));
    return isRight ? [] : [`${id} of ${pairOn(finishedAt!)} is ${unrankedReason ?? 'ranked'}`];
  });
}

/** The boards, by their query, and each player's tally, from one kind's ranked games in the order in which they ended. */
export function recount(
  type: string,
  games: readonly Game[],
): { boards: Record<string, Board>; tallies: Map<string, Tally> } {
  const [wins, overPeople, overComputer, fewestMoves]: [Board, Board, Board, Board] = [
    new Map(),
    new Map(),
    new Map(),
    new Map(),
  ];
  const module = BUILT_IN_GAMES.find((each) => each.type === type)!;
  const tallies = new Map<string, Tally>();
  const ratings = new Map<string, Rating & { at: number }>();
  const overComputerByDay: Board = new Map();

  for (const { players, options, result, moves, finishedAt } of games) {
    const at = Date.parse(finishedAt!);
    const ratingOf = (id: string): Rating => {
      const held = ratings.get(id);
      return held ? afterIdling(held, at - held.at) : NEWCOMER;
    };
    const before = players.map(({ id, computer }) =>
      computer ? fixedRating(computerRating(module, options, { computer })) : ratingOf(id!),
    );
    for (const [seat, { id }] of players.entries()) {
      if (!id) continue;
      const outcome = result!.winner === null ? 'drawn' : result!.winner === seat ? 'won' : 'lost';
      const tally = tallies.get(id) ?? { won: 0, drawn: 0, lost: 0 };
      tallies.set(id, { ...tally, [outcome]: tally[outcome] + 1 });
      const rival = { place: result!.places[1 - seat]!, rating: before[1 - seat]!, tag: '' };
      ratings.set(id, { ...ratingAfter(before[seat]!, result!.places[seat]!, [rival]), at });
      if (outcome !== 'won') continue;

      const beatComputer = players[1 - seat]!.computer !== undefined;
      const today = `${dayOf(finishedAt!)} ${id}`;
      addWin(beatComputer ? overComputer : overPeople, id);
      if (!beatComputer || addWin(overComputerByDay, today).get(today)! <= DAILY_LIMIT) addWin(wins, id);
      const length = moves.filter((move) => move.seat === seat).length;
      if (beatComputer) fewestMoves.set(id, Math.min(length, fewestMoves.get(id) ?? Infinity));
    }
  }

  const boards = {
    'metric=wins': wins,
    'metric=wins&against=person': overPeople,
    'metric=wins&against=easy': overComputer,
    'metric=fewest-moves&against=easy': fewestMoves,
    'metric=rating': new Map([...ratings].map(([id, { rating }]) => [id, Math.round(rating)])),
  };
  return { boards, tallies };
}
