import { seatOnTurn } from '../../board/board-rules.js';
import { SYMMETRIES } from '../../board/symmetries.js';

/** The same for a position in any order of moves, mirrored, turned or shifted. */
export function identityOf(moves: readonly number[], size: number): string {
  const images = SYMMETRIES.map((turned) => {
    const points = moves.map((cell) => turned(cell % size, Math.floor(cell / size)));
    const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis]!)));
    const stones = points.map(([x, y], index) => {
      const name = (x - left!).toString(36) + (y - top!).toString(36);
      return `${seatOnTurn(index) === seatOnTurn(moves.length) ? '+' : '-'}${name}`;
    });
    return stones.sort().join('');
  });
  return images.sort()[0]!;
}
