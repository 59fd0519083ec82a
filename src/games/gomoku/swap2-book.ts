// Even three-stone openings, each judged by a longer search than a game has time for.
import { cellNumber } from '../board/cells.js';
import { SYMMETRIES } from '../board/symmetries.js';
import type { Random } from '../random.js';
import type { GomokuOptions } from './options.js';
import { BOOK } from './swap2-book.generated.js';

export const BOOK_SIZE = 15;
const CENTRE = (BOOK_SIZE - 1) / 2;

/** The opening turned and mirrored, with its black stones in either order. */
export function imagesOf(stones: readonly number[]): number[][] {
  return SYMMETRIES.flatMap((turned) => {
    const image = stones.map((cell) => {
      const [x, y] = turned((cell % BOOK_SIZE) - CENTRE, Math.floor(cell / BOOK_SIZE) - CENTRE);
      return (y + CENTRE) * BOOK_SIZE + x + CENTRE;
    });
    return [image, image.toReversed()];
  });
}

/** The next stone of an opening that begins with these, if the book has one. */
export function bookStone(
  { size, variant }: GomokuOptions,
  stones: readonly number[],
  random: Random,
): number | undefined {
  const openings = (size === BOOK_SIZE ? (BOOK[variant] ?? []) : [])
    .flatMap((names) => imagesOf(names.split(' ').map((name) => cellNumber(name, size))))
    .filter((opening) => stones.every((cell, index) => cell === opening[index]));
  return openings.length > 0 ? random.pick(openings)[stones.length] : undefined;
}
