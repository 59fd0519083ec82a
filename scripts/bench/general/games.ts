// Open games of different kinds, written as a user would write them.
import { cellName, defineGame, otherSeat, seatsUpTo, type Seat } from '../../../src/game-kit/index.js';

const PITS = 6;
const storeOf = (seat: Seat): number => seat * (PITS + 1) + PITS;
const pitsOf = (seat: Seat): number[] => seatsUpTo(PITS).map((pit) => seat * (PITS + 1) + pit);
const SIDES = [pitsOf(0), pitsOf(1)];

/** Sowing, with captures and extra turns. */
export const kalah = defineGame<object, { pits: number[]; turn: Seat }>({
  type: 'kalah',
  messages: { en: { name: 'Kalah', rules: 'Sow seeds, and store the most.', 'end.empty': 'A side is empty.' } },
  start: () => ({ pits: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], turn: 0 }),
  turn: ({ position }) => position.turn,
  legalMoves: ({ state }, seat) => SIDES[seat]!.filter((pit) => state.pits[pit]! > 0).map(String),
  apply({ position }, move, seat) {
    const pits = [...position.pits];
    let at = Number(move);
    let seeds = pits[at]!;
    for (pits[at] = 0; seeds > 0; seeds--) {
      at = (at + (at + 1 === storeOf(otherSeat(seat)) ? 2 : 1)) % pits.length;
      pits[at]!++;
    }
    const facing = 2 * PITS - at;
    if (SIDES[seat]!.includes(at) && pits[at] === 1 && pits[facing]! > 0) {
      pits[storeOf(seat)]! += 1 + pits[facing]!;
      pits[at] = pits[facing] = 0;
    }
    return { pits, turn: at === storeOf(seat) ? seat : otherSeat(seat) };
  },
  ending({ position: { pits } }) {
    if (SIDES.every((side) => side.some((pit) => pits[pit]! > 0))) return null;
    const [south = 0, north = 0] = SIDES.map((side, seat) =>
      side.reduce((sum, pit) => sum + pits[pit]!, pits[storeOf(seat)]!),
    );
    return { reason: 'empty', winner: south === north ? null : Number(north > south) };
  },
  scene: ({ state }) => ({ parts: [{ kind: 'note', id: 'pits', text: state.pits.join(' ') }] }),
});

const SIZE = 6;
const CELLS = seatsUpTo(SIZE * SIZE).map((cell) => cellName(cell, SIZE));
const PAWNS = ['x', 'o'];

/** A race of pawns, which capture diagonally. */
export const breakthrough = defineGame<object, { cells: string[] }>({
  type: 'breakthrough',
  messages: { en: { name: 'Breakthrough', rules: 'Reach the far row.', 'end.through': 'A pawn is through.' } },
  start: () => ({ cells: [...'x'.repeat(2 * SIZE), ...'.'.repeat(2 * SIZE), ...'o'.repeat(2 * SIZE)] }),
  legalMoves({ state: { cells } }, seat) {
    const moves: string[] = [];
    cells.forEach((pawn, from) => {
      for (const aside of pawn === PAWNS[seat] ? [-1, 0, 1] : []) {
        const [column, to] = [(from % SIZE) + aside, from + (seat ? -SIZE : SIZE) + aside];
        if (column >= 0 && column < SIZE && (aside ? cells[to] !== pawn : cells[to] === '.'))
          moves.push(CELLS[from]! + CELLS[to]);
      }
    });
    return moves;
  },
  apply({ position }, move, seat) {
    const cells = position.cells.with(CELLS.indexOf(move.slice(0, 2)), '.');
    cells[CELLS.indexOf(move.slice(2))] = PAWNS[seat]!;
    return { cells };
  },
  ending({ position: { cells } }) {
    if (cells.includes('x', -SIZE) || !cells.includes('o')) return { reason: 'through', winner: 0 };
    return cells.indexOf('o') < SIZE || !cells.includes('x') ? { reason: 'through', winner: 1 } : null;
  },
  scene: ({ state }) => {
    const rows = seatsUpTo(SIZE).map((row) => state.cells.slice(row * SIZE, (row + 1) * SIZE).join(''));
    return { parts: [{ kind: 'grid', id: 'board', style: 'marks', rows }] };
  },
});
