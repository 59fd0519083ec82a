/** A smaller fall is within what two short searches may disagree by. */
const LEAST_FALL = 0.15;

/**
 * The index of the loser's move that gave away the most win chance, of those that left them behind for good.
 * `chances[n]` is the first seat's after `n` moves, and the seats take turns.
 */
export function findLosingMove(chances: readonly number[], loser: 0 | 1): number | undefined {
  const own = chances.map((chance) => (loser === 0 ? chance : 1 - chance));
  const last = own.length - 1;
  let found: number | undefined;
  let worst = LEAST_FALL;
  for (let move = loser; move < last; move += 2) {
    // From the loser's next turn, since a search often sees the punishment only once it has begun.
    const left = Math.max(...own.slice(Math.min(move + 2, last)));
    const fall = own[move]! - left;
    if (left < 0.5 && fall >= worst) [found, worst] = [move, fall];
  }
  return found;
}
