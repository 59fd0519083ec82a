import { seatOnTurn } from '../board/board-rules.js';
import { DIRECTIONS } from '../board/lines.js';
import { otherSeat, type Seat } from '../module.js';
import type { Random } from '../random.js';
import { SPOILING_SHARE, WORTH } from './medium.js';
import type { GomokuOptions } from './options.js';
import { engineAfter, NO_TABLE_BITS } from './thinking.js';

/** `reach` is how far from the stones the player looks, and `pull` how much the eye stays near the last one. */
const MOODS = {
  attentive: { reach: 2, whim: 3, pull: 0.2 },
  careless: { reach: 1, whim: 10, pull: 1.5 },
};
export type Mood = keyof typeof MOODS;

/** The chance that a careless player sees a row or a column: the rival's, or their own. */
const SIGHT = { rival: { five: 0.12, less: 0.1 }, own: { five: 0.6, less: 0.15 } };
/** Factors of that chance, for a diagonal and for a line that its owner's last stone is not on. */
const HARDER = { diagonal: 0.6, stale: 0.6 };

function cellsNear(stones: readonly number[], reach: number, size: number): Set<number> {
  const near = new Set<number>();
  for (const stone of stones) {
    const [column, row] = [stone % size, Math.floor(stone / size)];
    for (let y = Math.max(0, row - reach); y <= Math.min(size - 1, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x <= Math.min(size - 1, column + reach); x++) near.add(y * size + x);
    }
  }
  return near;
}

/**
 * One look at what each cell near the stones would make. A careless player overlooks whole lines: the rival's more often
 * than their own, diagonals and old threats most of all, and any that is not a solid row.
 */
export function glanceMove(options: GomokuOptions, moves: readonly number[], mood: Mood, random: Random): number {
  const { size } = options;
  const { reach, whim, pull } = MOODS[mood];
  const engine = engineAfter(options, moves, NO_TABLE_BITS);
  const seat = seatOnTurn(moves.length);
  const owners = new Map(moves.map((cell, index) => [cell, seatOnTurn(index)]));
  const column = (cell: number): number => cell % size;
  const row = (cell: number): number => Math.floor(cell / size);

  const luckOfLines = new Map<number, number>();
  function sees(owner: Seat, cell: number, direction: number, isFive: boolean): boolean {
    if (mood === 'attentive') return true;
    const [across, down] = DIRECTIONS[direction]!;
    const step = down * size + across;
    if (owners.get(cell - step) !== owner && owners.get(cell + step) !== owner) return false;
    const lineOf = (each: number): number => down * column(each) - across * row(each);
    let chance = SIGHT[owner === seat ? 'own' : 'rival'][isFive ? 'five' : 'less'];
    if (across !== 0 && down !== 0) chance *= HARDER.diagonal;
    if (lineOf(moves.at(owner === seat ? -2 : -1)!) !== lineOf(cell)) chance *= HARDER.stale;
    const key = 8 * lineOf(cell) + 2 * direction + owner;
    if (!luckOfLines.has(key)) luckOfLines.set(key, random.next());
    return luckOfLines.get(key)! < chance;
  }
  function worthTo(owner: Seat, cell: number): number {
    const seen = engine
      .patternsAt(cell, owner)
      .filter((pattern, direction) => pattern !== 'nothing' && sees(owner, cell, direction, pattern === 'five'));
    return owner === seat && seen.includes('five') ? Infinity : seen.reduce((sum, each) => sum + WORTH[each], 0);
  }

  const last = moves.at(-1) ?? Math.floor(size / 2) * (size + 1);
  let best: { cell?: number; worth: number } = { worth: -Infinity };
  for (const cell of cellsNear([last, ...moves], reach, size)) {
    if (owners.has(cell) || engine.isForbidden(cell)) continue;
    const seen = worthTo(seat, cell) + SPOILING_SHARE * worthTo(otherSeat(seat), cell);
    const away = Math.hypot(column(cell) - column(last), row(cell) - row(last));
    const worth = seen + random.next() * Math.min(whim, 2 * seen + 1) - pull * away;
    if (worth > best.worth) best = { cell, worth };
  }
  return best.cell ?? engine.search({ positions: 1 })[0]!.cell;
}
