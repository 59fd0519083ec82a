import { otherSeat, rowsOf, type Part, type Scene, type Seen, type Viewing } from '../../game-kit/index.js';
import { CELLS, LENGTHS, SIZE } from './fleet.js';
import { isSunk, UNKNOWN, type Battle } from './sea.js';

const RESULTS: Readonly<Record<string, string>> = { o: 'miss', x: 'hit', '#': 'sunk' };

export function scene({ state: { seas }, moves }: Seen<unknown, Battle>, { turn, finished }: Viewing): Scene {
  const isPlacing = seas.some(({ ready }) => !ready);
  const lastShotOf = (seat: number) => moves.findLast((move) => move.seat === seat && CELLS.includes(move.move!))?.move;
  const parts = seas.flatMap((sea, seat): Part[] => {
    const isTarget = !isPlacing && turn === otherSeat(seat);
    const afloat = LENGTHS.length - sea.ships.filter((ship) => isSunk(sea, ship)).length;
    const own: Part[] = [
      { kind: 'gauge', id: `afloat-${seat}`, seat, label: { key: 'afloat' }, value: afloat, max: LENGTHS.length },
      {
        kind: 'grid',
        id: `sea-${seat}`,
        seat,
        style: 'sea',
        rows: rowsOf(sea.shots, SIZE),
        ships: sea.ships.map((ship) => ship.map((cell) => CELLS[cell]!)),
        legal: isTarget ? CELLS.filter((_, cell) => sea.shots[cell] === UNKNOWN) : [],
        lastMove: lastShotOf(otherSeat(seat)),
      },
    ];
    const cell = lastShotOf(otherSeat(seat));
    if (!cell) return own;
    const result = RESULTS[sea.shots[CELLS.indexOf(cell)]!]!;
    return [...own, { kind: 'note', id: `shot-${seat}`, seat, text: { key: 'shot', values: { cell, result } } }];
  });
  return isPlacing && !finished ? { parts, status: { key: 'placing' } } : { parts, buttons: [] };
}

const rows = ['..o....', '.xx..o.', '.....#.', 'o....#.', '...o...'];
const ships = [
  ['b2', 'c2', 'd2', 'e2'],
  ['f3', 'f4'],
];
export const cover: Scene = { parts: [{ kind: 'grid', id: 'cover', style: 'sea', rows, ships }] };
