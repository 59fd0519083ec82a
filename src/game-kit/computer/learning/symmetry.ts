// Finds by trial which turns and mirrors of the board leave the rules the same. Each multiplies what a game teaches.
import type { Step } from '../rules.js';
import type { Simulator } from '../simulator.js';
import { boardReader, writeBoard, type Board } from './board.js';
import { withValue, type Path } from './data.js';

/** For each cell, where it goes. */
export type CellMap = number[];

/** Makes the second seat's board look as the first seat's would. */
export interface Swap {
  cells: CellMap;
  codes: number[];
}

/** A field of the position that only says who is to move, with its value for each seat. */
export interface TurnField {
  path: Path;
  values: unknown[];
}

function cellMapsOf({ columns, rows }: Board): CellMap[] {
  return Array.from({ length: columns === rows ? 8 : 4 }, (_, kind) =>
    Array.from({ length: columns * rows }, (_, cell) => {
      const column = kind & 1 ? columns - 1 - (cell % columns) : cell % columns;
      const row = kind & 2 ? rows - 1 - Math.floor(cell / columns) : Math.floor(cell / columns);
      return kind & 4 ? column * columns + row : row * columns + column;
    }),
  );
}

/** `steps` must include some just before the end, since a goal can be all that tells the sides of a board apart. */
export function findSymmetries(
  simulator: Simulator,
  board: Board,
  turnFields: readonly TurnField[],
  steps: readonly Step[],
): { mirrors: CellMap[]; swap: Swap | undefined } {
  const maps = cellMapsOf(board);
  const same = board.signs.map((_, code) => code);
  const { path } = board;
  if (!path) return { mirrors: maps.slice(0, 1), swap: undefined };
  const read = boardReader(simulator.rules, board);

  const imageOf = ({ table }: Step, { cells, codes }: Swap): Uint8Array => {
    const [own, image] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
    read(table, own);
    cells.forEach((to, from) => (image[to] = codes[own[from]!]!));
    return image;
  };
  const futureOf = (step: Step, change: Swap): string => {
    const next = simulator.legal(step).map((move) => simulator.after(step, move));
    return String(next.map((each) => `${imageOf(each, change).join('')} ${each.result?.[step.seat]}`).sort());
  };
  const holdsAt = (step: Step, change: Swap): boolean => {
    const seatOf = (seat: number): number => (change.codes === same ? seat : 1 - seat);
    let position = withValue(step.table.position, path, writeBoard(board, imageOf(step, change)));
    for (const field of turnFields) position = withValue(position, field.path, field.values[seatOf(step.seat)]);
    const moves = step.table.moves.map((move) => ({ ...move, seat: seatOf(move.seat) }));
    const image = simulator.at({ ...step.table, position, moves }, seatOf(step.seat));
    return futureOf(step, change) === futureOf(image, { cells: maps[0]!, codes: same });
  };
  const holds = (change: Swap): boolean => {
    try {
      return steps.every((step) => holdsAt(step, change));
    } catch {
      // The rules cannot read the changed position.
      return false;
    }
  };

  const exchanges = same.flatMap((one) => same.slice(one + 1).map((other) => same.with(one, other).with(other, one)));
  const swaps =
    simulator.setup.seatCount === 2 ? exchanges.flatMap((codes) => maps.map((cells) => ({ cells, codes }))) : [];
  return {
    mirrors: maps.filter((cells, kind) => kind === 0 || holds({ cells, codes: same })),
    swap: swaps.find(holds),
  };
}
