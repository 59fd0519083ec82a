import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { computerRating } from '../../src/play/computers.js';
import { fixedRating, NEWCOMER, type Rating, ratingAfter } from '../../src/play/rating.js';
import type { Game } from './players.js';

type Board = Map<string, number>;
type Tally = Record<'won' | 'drawn' | 'lost', number>;

const addWin = (board: Board, id: string): Board => board.set(id, (board.get(id) ?? 0) + 1);

/** The boards, by their query, and each player's tally, from one kind's games in the order in which they ended. */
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
  const ratings = new Map<string, Rating>();

  for (const { players, options, result, moves } of games) {
    const before = players.map(({ id, computer }) =>
      computer ? fixedRating(computerRating(module, options, { computer })) : (ratings.get(id!) ?? NEWCOMER),
    );
    for (const [seat, { id }] of players.entries()) {
      if (!id) continue;
      const outcome = result!.winner === null ? 'drawn' : result!.winner === seat ? 'won' : 'lost';
      const tally = tallies.get(id) ?? { won: 0, drawn: 0, lost: 0 };
      tallies.set(id, { ...tally, [outcome]: tally[outcome] + 1 });
      const rival = { place: result!.places[1 - seat]!, rating: before[1 - seat]!, tag: '' };
      ratings.set(id, ratingAfter(before[seat]!, result!.places[seat]!, [rival]));
      if (outcome !== 'won') continue;

      const beatComputer = players[1 - seat]!.computer !== undefined;
      for (const board of [wins, beatComputer ? overComputer : overPeople]) addWin(board, id);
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
