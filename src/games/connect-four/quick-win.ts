import { estimates, type Estimate } from './estimates.js';
import { COLUMNS } from './read-column.js';
import { Search } from './search.js';

/** In positions. The opening book holds just those positions on red's way whose win costs more than this to prove. */
export const QUICK_PROOF = 120_000;
const RANKING_DEPTH = 5;

/** The same for a position in any order of moves. `isMirrored` says whether it stands for the mirror image. */
export function keyOf(columns: readonly number[]): { key: string; isMirrored: boolean } {
  const stacks = Array<number>(COLUMNS).fill(1);
  columns.forEach((column, index) => (stacks[column] = 2 * stacks[column]! + (index % 2)));
  const [plain, mirrored] = [String.fromCharCode(...stacks), String.fromCharCode(...stacks.reverse())];
  return { key: mirrored < plain ? mirrored : plain, isMirrored: mirrored < plain };
}

export const mirror = (column: number): number => COLUMNS - 1 - column;

/** Every move, the likeliest first. */
export function rankMoves(columns: readonly number[], depth = RANKING_DEPTH): Estimate[] {
  const search = new Search(columns, { positions: Infinity });
  search.clearTable(3 ** (depth + 2));
  const sight = columns.length + depth <= search.learntDiscs ? 'learnt' : 'whole';
  return estimates(search, { depth, sight, margin: 400 });
}

/** The likeliest move, if it is quickly proved to win. A position and its mirror image get the same search. */
export function quickWin(given: readonly number[]): number | undefined {
  const { isMirrored } = keyOf(given);
  const columns = isMirrored ? given.map(mirror) : given;
  const { column } = rankMoves(columns)[0]!;
  const search = new Search(columns, { positions: QUICK_PROOF });
  search.clearTable(QUICK_PROOF);
  if (!search.scores(column, 1)) return undefined;
  return isMirrored ? mirror(column) : column;
}
