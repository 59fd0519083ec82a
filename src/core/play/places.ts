import { seatsUpTo, type Ending, type GameModule } from '../../games/module.js';
import { isUnderWay, type Game, type Result } from './game.js';

/** Lower marks are better, and equal ones share a place: 1, 1, 3. */
export function placesBy(marks: readonly number[]): number[] {
  const sorted = marks.toSorted((first, second) => first - second);
  return marks.map((mark) => sorted.indexOf(mark) + 1);
}

/** Players who left come behind all who stayed, the later the higher. */
export function resultOf({ players, left }: Game, ending: Ending): Pick<Game, 'verdict'> & { result: Result } {
  const seatCount = players.length;
  const markOf = (seat: number): number => {
    if (left.includes(seat)) return 3 * seatCount - left.indexOf(seat);
    if ('places' in ending) return ending.places[seat]!;
    if ('winners' in ending) return ending.winners.includes(seat) ? 1 : 2;
    return 'winner' in ending && ending.winner === seat ? 1 : 2;
  };
  const places = placesBy(seatsUpTo(seatCount).map(markOf));
  const result = { winner: null, reason: ending.reason, places, ratings: players.map(() => null) };
  const failure = { result: { ...result, failed: true }, verdict: 'failed' } as const;
  if ('failed' in ending) return failure;
  if (seatCount === 1 && 'places' in ending) return { result, verdict: 'played-out' };
  if (seatCount === 1 && 'winner' in ending && ending.winner === null) return failure;
  const first = places.indexOf(1);
  return { result: first === places.lastIndexOf(1) ? { ...result, winner: first } : result };
}

export function abortedResult({ players }: Pick<Game, 'players'>): Result {
  return { winner: null, reason: 'aborted', places: players.map(() => 1), ratings: players.map(() => null) };
}

/** Whether the game was played far enough to say something of its players. */
export function hasTrueResult(game: Game, module: GameModule): boolean {
  return game.result !== null && game.result.reason !== 'aborted' && isUnderWay(game, module.turn !== undefined);
}
