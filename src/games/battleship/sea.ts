import { withMark } from '../../game-kit/index.js';
import { CELLS, type Fleet, type Ship } from './fleet.js';

export const [UNKNOWN, MISS, HIT, SUNK] = ['.', 'o', 'x', '#'] as const;

export interface Sea {
  /** All of one's own ships, and of the other's those that are sunk. */
  ships: Fleet;
  /** A sign for each cell, in reading order. */
  shots: string;
  ready: boolean;
  /** How many are left. */
  shuffles: number;
}

export interface Battle {
  seas: readonly Sea[];
  turn: number;
}

export const isSunk = ({ shots }: Sea, ship: Ship): boolean => shots[ship[0]!] === SUNK;

export const cellsWith = ({ shots }: Sea, signs: string): number[] =>
  CELLS.flatMap((_, cell) => (signs.includes(shots[cell]!) ? [cell] : []));

export function fire(sea: Sea, cell: number): Sea {
  const ship = sea.ships.find((cells) => cells.includes(cell));
  const shots = withMark(sea.shots, cell, ship ? HIT : MISS);
  if (!ship?.every((part) => shots[part] === HIT)) return { ...sea, shots };
  return { ...sea, shots: ship.reduce((marked, part) => withMark(marked, part, SUNK), shots) };
}

const cells = { type: 'array', description: 'Cells in reading order, from 0 at `a1`.', items: { type: 'integer' } };
export const STATE_SCHEMA = {
  required: ['seas'],
  properties: {
    turn: { type: 'integer', description: 'The seat that fires next.' },
    seas: {
      type: 'array',
      description: 'By seat.',
      items: {
        title: 'Sea',
        type: 'object',
        required: ['ships', 'shots', 'ready', 'shuffles'],
        properties: {
          ships: {
            type: 'array',
            description: "All of one's own, and of the other's those that are sunk.",
            items: cells,
          },
          shots: { type: 'string', description: '100 cells: `.` not fired at, `o` a miss, `x` a hit, `#` sunk.' },
          ready: { type: 'boolean' },
          shuffles: { type: 'integer', description: 'How many are left.' },
        },
      },
    },
  },
};
