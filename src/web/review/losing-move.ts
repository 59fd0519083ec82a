/** A smaller fall is within what two short searches may disagree by. */
const LEAST_FALL = 0.15;
/** A side that was behind all along has less than that to lose, so a fall from some hope to none counts too. */
const SOME_HOPE = 0.05;
const NO_HOPE = 0.01;

/**
 * The index of the loser's move that gave away the most win chance, of those that left them behind for good.
 * `chances[n]` is the first seat's after `n` moves, and the seats take turns. A move that `wasBest` is never blamed.
 */
export function findLosingMove(
  chances: readonly number[],
  loser: number,
  wasBest: (move: number) => boolean,
): number | undefined {
  const own = chances.map((chance) => (loser === 0 ? chance : 1 - chance));
  const last = own.length - 1;
  // The best move changes nothing, so what a search sees only after it was true before it.
  for (let move = last - 1; move >= 0; move--) if (wasBest(move)) own[move] = own[move + 1]!;
  let found: number | undefined;
  let worst = 0;
  for (let move = loser; move < last; move += 2) {
    // From the loser's next turn, since a search often sees the punishment only once it has begun.
    const left = Math.max(...own.slice(Math.min(move + 2, last)));
    const fall = own[move]! - left;
    const decisive = (left < 0.5 && fall >= LEAST_FALL) || (left <= NO_HOPE && own[move]! >= SOME_HOPE);
    if (decisive && fall >= worst && !wasBest(move)) [found, worst] = [move, fall];
  }
  return found;
}
