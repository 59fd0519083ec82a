import { cellName, type Random } from '../../game-kit/index.js';

export const SIZE = 10;
export const LENGTHS = [5, 4, 3, 3, 2];
export const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cellName(cell, SIZE));

/** A ship is its cells, in reading order. */
export type Ship = readonly number[];
export type Fleet = readonly Ship[];

function berthsOf(length: number): Ship[] {
  const from = (start: number, step: number): Ship => Array.from({ length }, (_, part) => start + part * step);
  return CELLS.flatMap((_, cell) => [
    ...((cell % SIZE) + length <= SIZE ? [from(cell, 1)] : []),
    ...(Math.floor(cell / SIZE) + length <= SIZE ? [from(cell, SIZE)] : []),
  ]);
}

/** Every place where a ship can lie, by its length. */
const BERTHS = new Map(LENGTHS.map((length) => [length, berthsOf(length)]));
const BERTHS_OVER = CELLS.map((_, cell) => [...BERTHS.values()].flat().filter((ship) => ship.includes(cell)));

/** Ships of these lengths that cover every hit and no cell that is `barred`, none of them hit all over. */
export function randomFleet(random: Random, lengths = LENGTHS, hits: number[] = [], barred: number[] = []): Fleet {
  for (;;) {
    const taken = new Set(barred);
    const unplaced = [...lengths];
    const fleet: Ship[] = [];
    const fits = (ship: Ship) => !ship.some((cell) => taken.has(cell)) && ship.some((cell) => !hits.includes(cell));
    while (unplaced.length > 0) {
      const hit = hits.find((cell) => !taken.has(cell));
      const berths = hit === undefined ? BERTHS.get(unplaced[0]!)! : BERTHS_OVER[hit]!;
      const tried = random.pick(berths);
      const suits = (ship: Ship) => unplaced.includes(ship.length) && fits(ship);
      const choices = suits(tried) ? [tried] : berths.filter(suits);
      if (choices.length === 0) break;
      const ship = random.pick(choices);
      for (const cell of ship) taken.add(cell);
      unplaced.splice(unplaced.indexOf(ship.length), 1);
      fleet.push(ship);
    }
    if (unplaced.length === 0 && hits.every((cell) => taken.has(cell))) return fleet;
  }
}

/** Reads ships by their ends, as in `a1-a5 c1-f1 …`. `null` unless they make a whole fleet that does not overlap. */
export function readFleet(text: string): Fleet | null {
  const ends = (text.match(/[a-j]\d+/g) ?? []).map((name) => CELLS.indexOf(name));
  if (ends.length !== 2 * LENGTHS.length) return null;
  const fleet = LENGTHS.flatMap((_, index) => {
    const [bow, stern] = ends.slice(2 * index, 2 * index + 2).sort((one, other) => one - other);
    return BERTHS_OVER[bow!]?.filter((ship) => ship[0] === bow && ship.at(-1) === stern) ?? [];
  }).sort((one, other) => other.length - one.length);
  const isWhole = String(fleet.map((ship) => ship.length)) === String(LENGTHS);
  return isWhole && new Set(fleet.flat()).size === fleet.flat().length ? fleet : null;
}

export const writeFleet = (fleet: Fleet): string =>
  fleet.map((ship) => `${CELLS[ship[0]!]}-${CELLS[ship.at(-1)!]}`).join(' ');
