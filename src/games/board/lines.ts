/** As [columns, rows] a step. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** The unbroken run of `cell`'s own mark through it in each of the four directions, end to end. */
export function runsThrough(cells: string, size: number, cell: number): number[][] {
  const mark = cells[cell];
  const holdsMark = (column: number, row: number): boolean =>
    column >= 0 && column < size && row >= 0 && row < size && cells[row * size + column] === mark;

  return DIRECTIONS.map(([across, down]) => {
    let column = cell % size;
    let row = Math.floor(cell / size);
    while (holdsMark(column - across, row - down)) {
      column -= across;
      row -= down;
    }
    const run: number[] = [];
    for (; holdsMark(column, row); column += across, row += down) run.push(row * size + column);
    return run;
  });
}
