import { BOOK } from './book.generated.js';
import { keyOf, mirror, QUICK_PROOF, quickWin, rankMoves } from './quick-win.js';
import { Search } from './search.js';

/** Past the book every win is part of a quick proof, but another search may need longer to find it again. */
const MOST_POSITIONS = 200 * QUICK_PROOF;

let moves: Map<string, number> | undefined;

function bookMove(columns: readonly number[]): number | undefined {
  moves ??= new Map(
    BOOK.split(' ').map((text) => {
      const line = [...text].map(Number);
      return [keyOf(line.slice(0, -1)).key, line.at(-1)!];
    }),
  );
  const { key, isMirrored } = keyOf(columns);
  const column = moves.get(key);
  return column !== undefined && isMirrored ? mirror(column) : column;
}

/** Compares positions, since a symmetrical one has the book's move on either side. */
function playsByBook(columns: readonly number[], index: number): boolean | undefined {
  const [before, after] = [columns.slice(0, index), columns.slice(0, index + 1)];
  const column = bookMove(before);
  return column === undefined ? undefined : keyOf([...before, column]).key === keyOf(after).key;
}

/** Whether red has played the book's move in the last position that the book has. */
function hasKeptToBook(columns: readonly number[]): boolean {
  for (let index = 2 * Math.floor((columns.length - 1) / 2); index >= 0; index -= 2) {
    const verdict = playsByBook(columns, index);
    if (verdict !== undefined) return verdict;
  }
  return false;
}

/** Tries the moves with ever more effort, so that the win that is cheapest to prove is found first. */
function provenAmong(columns: readonly number[], given: readonly number[]): number | undefined {
  const search = new Search(columns, { positions: MOST_POSITIONS });
  search.clearTable(MOST_POSITIONS);
  let hopes = given;
  for (let allowance = QUICK_PROOF; hopes.length > 0 && !search.isSpent(); allowance *= 2) {
    for (const column of hopes) {
      const wins = search.scores(column, 1, allowance);
      if (wins) return column;
      if (wins === false) hopes = hopes.filter((each) => each !== column);
    }
  }
  return undefined;
}

/** Red's winning move, in the book or after it, whatever the thinking time. */
export function knownWin(columns: readonly number[]): number | undefined {
  if (columns.length % 2 === 1) return undefined;
  const column = bookMove(columns);
  if (column !== undefined || !hasKeptToBook(columns)) return column;
  return (
    quickWin(columns) ??
    provenAmong(
      columns,
      rankMoves(columns).map((each) => each.column),
    )
  );
}

/** Whether yellow, who is to move, is known to lose. */
export function isKnownLoss(columns: readonly number[]): boolean {
  if (columns.length % 2 === 0 || !hasKeptToBook(columns)) return false;
  return playsByBook(columns, columns.length - 1) ?? provenAmong(columns.slice(0, -1), columns.slice(-1)) !== undefined;
}

/** From such a position to red's four, against yellow's likeliest replies. */
export function knownLine(start: readonly number[]): number[] | undefined {
  for (const columns = [...start]; ;) {
    const winning = new Search(columns, { positions: 1 }).winningColumn();
    const column = winning ?? (columns.length % 2 === 1 ? rankMoves(columns)[0]?.column : knownWin(columns));
    if (column === undefined) return undefined;
    columns.push(column);
    if (winning !== undefined) return columns.length % 2 === 1 ? columns.slice(start.length) : undefined;
  }
}

export const isInBook = (columns: readonly number[]): boolean =>
  columns.length % 2 === 0 && bookMove(columns) !== undefined;
