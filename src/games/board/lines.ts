/** As [columns, rows] a step. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** The unbroken run of `cell`'s own mark through it in each of the four directions, end to end. */
export function runsThrough(cells: string, columns: number, cell: number): number[][] {
  const mark = cells[cell];
  const holdsMark = (column: number, row: number): boolean =>
    column >= 0 && column < columns && cells[row * columns + column] === mark;

  return DIRECTIONS.map(([across, down]) => {
    let column = cell % columns;
    let row = Math.floor(cell / columns);
    while (holdsMark(column - across, row - down)) {
      column -= across;
      row -= down;
    }
    const run: number[] = [];
    for (; holdsMark(column, row); column += across, row += down) run.push(row * columns + column);
    return run;
  });
}
