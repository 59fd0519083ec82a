// All of a position that is not its board, as values with a few codes each.
import { byFrequency, isPlain, keysOf, valueAt, type Path, type Plain } from './data.js';

const MOST = { slots: 200, codes: 16, items: 64, depth: 5 };

export interface Slot {
  path: Path;
  /** The slot counts how often a list has this item, which is given as JSON. */
  item?: string;
  /** A number's code is how many of these it reaches. */
  cuts?: number[];
  /** Any other value's code is its place here, from 1. */
  names?: Plain[];
}

export const codesIn = ({ cuts, names }: Slot): number => (cuts ?? names!).length + 1;

const countOf = (list: unknown, item: string): number =>
  Array.isArray(list) ? list.reduce((count: number, each) => count + +(JSON.stringify(each) === item), 0) : 0;

export function readSlot({ path, item, cuts, names }: Slot, position: unknown): number {
  const found = valueAt(position, path);
  if (names) return names.indexOf(found as Plain) + 1;
  const value = item === undefined ? (found as number) : countOf(found, item);
  let code = 0;
  while (code < cuts!.length && value >= cuts![code]!) code++;
  return code;
}

function cutsOf(numbers: readonly number[]): number[] {
  const sorted = numbers.toSorted((one, other) => one - other);
  const all = [...new Set(sorted)];
  const step = Math.max(1, all.length / MOST.codes);
  return Array.from({ length: Math.min(all.length, MOST.codes) - 1 }, (_, at) => all[Math.round((at + 1) * step)]!);
}

function slotsAt(values: readonly unknown[], path: Path, board: string): Slot[] {
  if (path.length > MOST.depth || JSON.stringify(path) === board) return [];
  const inside = (key: string | number): Slot[] =>
    slotsAt(
      values.map((value) => valueAt(value, [key])),
      [...path, key],
      board,
    );
  if (values.every((value) => typeof value === 'number')) return [{ path, cuts: cutsOf(values) }];
  if (values.every(isPlain)) {
    const names = byFrequency(values as Plain[]);
    const length = typeof names[0] === 'string' ? names[0].length : 0;
    if (names.length > MOST.codes && length > 2) return Array.from({ length }, (_, at) => inside(at)).flat();
    return names.length > 1 ? [{ path, names: names.slice(0, MOST.items) }] : [];
  }
  const keys = keysOf(values);
  if (keys.length > 0) return keys.slice(0, MOST.slots).flatMap(inside);
  const lists = values.filter((value) => Array.isArray(value));
  const items = byFrequency(lists.flat().map((item) => JSON.stringify(item))).slice(0, MOST.items);
  const counts = items.map((item) => ({ path, item, cuts: cutsOf(lists.map((list) => countOf(list, item))) }));
  return [...inside('length'), ...counts];
}

/** The values that differ between these positions, the least deep first. */
export function findSlots(positions: readonly unknown[], board: Path | null | undefined): Slot[] {
  return slotsAt(positions, [], JSON.stringify(board ?? null))
    .filter((slot) => codesIn(slot) > 1)
    .sort((one, other) => one.path.length - other.path.length)
    .slice(0, MOST.slots);
}
