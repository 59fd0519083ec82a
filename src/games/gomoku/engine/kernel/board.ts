// The position, with the patterns and threats of every empty cell kept up to date move by move.
import {
  addressOf,
  BLACK,
  Bytes,
  cellAt,
  columnOf,
  EMPTY,
  GRID_CELLS,
  Ints,
  Longs,
  MAX_STONES,
  NO_CELL,
  rowOf,
  scramble,
  STEPS,
  STRIDE,
  TOP_MARGIN,
  WALL,
  WHITE,
} from './grid';
import {
  choosePatterns,
  emptyHalf,
  firstLine,
  halfCount,
  lineFacts,
  PATTERN_BITS,
  powerOfThree,
  reach,
  threatOf,
} from './patterns';

/** A stone's neighbours are numbered 16 a direction, with the stone itself at 5. */
const CENTRE = 5;
const LINES_A_DIRECTION = 64;
export const MAX_CHANGES = MAX_STONES * 40;

/** One stone's change to one line of an empty cell. */
export class Change {
  slot: i32 = 0;
  oldIndex: i32 = 0;
  newIndex: i32 = 0;
  oldPatterns: i32 = 0;
}

export let size = 0;
export let variant = 0;
export let side = BLACK;
export let stoneCount = 0;
/** The fewest stones that the board has held since `markSeen`. */
export let stonesUnchanged = 0;
let stonesHash: u64 = 0;
let neighbourMask: u64 = 0;

export const stones = changetype<Bytes>(memory.data(GRID_CELLS, 16));
/** The cells taken, in order. */
export const played = changetype<Ints>(memory.data((MAX_STONES + 1) * 4, 4));
/** By slot, which is `4 * cell + direction`. */
export const lineIndexes = changetype<Ints>(memory.data(GRID_CELLS * 16, 16));
/** By cell: 4 bits a direction, black's low and white's high. */
const cellPatterns = changetype<Ints>(memory.data(GRID_CELLS * 4, 16));
/** By colour and cell. Zero where there is a stone. */
export const threats = changetype<Bytes>(memory.data(2 * GRID_CELLS, 64));
/** By grid row, a bit for each stone. */
export const rowStones = changetype<Ints>(memory.data((GRID_CELLS / STRIDE) * 4, 16));
/** By the number of a stone, where its changes start in the journal. */
export const changeStarts = changetype<Ints>(memory.data((MAX_STONES + 2) * 4, 4));

const journal = memory.data(MAX_CHANGES * 16, 16);
const lineVacancies = changetype<Longs>(memory.data(4 * LINES_A_DIRECTION * 8, 8));
const stoneKeys = changetype<Longs>(memory.data(2 * GRID_CELLS * 8, 8));
const neighbourSlots = changetype<Ints>(memory.data(64 * 4, 4));
/** A black stone's weight in a neighbour's line index. A white stone's is double. */
const neighbourWeights = changetype<Ints>(memory.data(64 * 4, 4));
/** By the difference of two cells; -1 when they share no line within reach. */
const neighbourNumbers = changetype<Ints>(memory.data(2 * GRID_CELLS * 4, 4));

export function changeAt(index: i32): Change {
  return changetype<Change>(journal + ((<usize>index) << 4));
}

export function hash(): u64 {
  return side === BLACK ? stonesHash : ~stonesHash;
}

export function threatAt(colour: i32, cell: i32): i32 {
  return threats[colour * GRID_CELLS + cell];
}

export function patternsAt(colour: i32, cell: i32): i32 {
  return (cellPatterns[cell] >>> (16 * colour)) & 0xffff;
}

export function patternAt(colour: i32, cell: i32, direction: i32): i32 {
  return (patternsAt(colour, cell) >> (4 * direction)) & 15;
}

/** Below zero when they share no line within reach. */
export function directionBetween(one: i32, other: i32): i32 {
  return neighbourNumbers[GRID_CELLS + one - other] >> 4;
}

export function shareLine(one: i32, other: i32): bool {
  return directionBetween(one, other) >= 0;
}

/** The cell played `back` moves ago, from 1. */
export function recentMove(back: i32): i32 {
  return stoneCount >= back ? played[stoneCount - back] : NO_CELL;
}

export function isFull(): bool {
  return stoneCount === size * size;
}

export function markSeen(): void {
  stonesUnchanged = stoneCount;
}

export function setSide(colour: i32): void {
  side = colour;
}

function withLine(patterns: i32, direction: i32, index: i32): i32 {
  const shift = 4 * direction;
  return (patterns & ~(PATTERN_BITS << shift)) | ((lineFacts[index] & PATTERN_BITS) << shift);
}

function setPatterns(cell: i32, patterns: i32): void {
  cellPatterns[cell] = patterns;
  threats[cell] = <u8>threatOf(BLACK, patterns & 0xffff);
  threats[GRID_CELLS + cell] = <u8>threatOf(WHITE, patterns >>> 16);
}

/** The patterns that `colour` would have at `cell` if `taker` took `other`. */
export function patternsAfter(colour: i32, cell: i32, taker: i32, other: i32): i32 {
  const neighbour = neighbourNumbers[GRID_CELLS + cell - other];
  if (neighbour < 0) return patternsAt(colour, cell);
  const direction = neighbour >> 4;
  const index = lineIndexes[4 * cell + direction] + (neighbourWeights[neighbour] << taker);
  return (withLine(cellPatterns[cell], direction, index) >>> (16 * colour)) & 0xffff;
}

/** The threat that `colour` would still have at `cell` if the other colour took `blocker`. */
export function threatDespite(colour: i32, cell: i32, blocker: i32): i32 {
  return cell === blocker ? 0 : threatOf(colour, patternsAfter(colour, cell, colour ^ 1, blocker));
}

function flipInLine(direction: i32, line: i32, place: i32): u64 {
  const at = direction * LINES_A_DIRECTION + line;
  const vacancies = lineVacancies[at] ^ ((<u64>1) << (place + CENTRE));
  lineVacancies[at] = vacancies;
  return ((vacancies >> place) & 0x7ff) << (16 * direction);
}

/** Turns the cell from vacant to taken or back, and gives a bit for each vacant neighbour. */
function flipVacancy(cell: i32): u64 {
  const column = columnOf(cell);
  const row = rowOf(cell);
  const straight = flipInLine(0, row, column) | flipInLine(1, column, row);
  return straight | flipInLine(2, column - row + STRIDE, row) | flipInLine(3, column + row, row);
}

export function putStone(cell: i32, colour: i32): void {
  let next = changeStarts[stoneCount];
  // Taken cells are left stale: they are vacated only after every later stone has gone.
  for (let vacant = flipVacancy(cell) & neighbourMask; vacant !== 0; vacant &= vacant - 1) {
    const neighbour = <i32>ctz(vacant);
    const slot = 4 * cell + neighbourSlots[neighbour];
    const oldIndex = lineIndexes[slot];
    const newIndex = oldIndex + (neighbourWeights[neighbour] << colour);
    const oldPatterns = cellPatterns[slot >> 2];
    const change = changeAt(next++);
    change.slot = slot;
    change.oldIndex = oldIndex;
    change.newIndex = newIndex;
    change.oldPatterns = oldPatterns;
    lineIndexes[slot] = newIndex;
    setPatterns(slot >> 2, withLine(oldPatterns, slot & 3, newIndex));
  }
  stones[cell] = <u8>colour;
  threats[cell] = 0;
  threats[GRID_CELLS + cell] = 0;
  rowStones[cell >> 5] ^= 1 << columnOf(cell);
  stonesHash ^= stoneKeys[2 * cell + colour];
  played[stoneCount++] = cell;
  changeStarts[stoneCount] = next;
}

export function takeStone(): void {
  const end = changeStarts[stoneCount--];
  for (let index = changeStarts[stoneCount]; index < end; index++) {
    const change = changeAt(index);
    const slot = change.slot;
    lineIndexes[slot] = change.oldIndex;
    setPatterns(slot >> 2, change.oldPatterns);
  }
  const cell = played[stoneCount];
  flipVacancy(cell);
  setPatterns(cell, cellPatterns[cell]);
  rowStones[cell >> 5] ^= 1 << columnOf(cell);
  stonesHash ^= stoneKeys[2 * cell + stones[cell]];
  stones[cell] = <u8>EMPTY;
  stonesUnchanged = min(stonesUnchanged, stoneCount);
}

export function play(cell: i32): void {
  putStone(cell, side);
  side ^= 1;
}

export function undo(): void {
  takeStone();
  side ^= 1;
}

function numberNeighbours(): void {
  neighbourMask = 0;
  memory.fill(changetype<usize>(neighbourNumbers), 0xff, 2 * GRID_CELLS * 4);
  for (let direction = 0; direction < 4; direction++) {
    for (let offset = -reach; offset <= reach; offset++) {
      if (offset === 0) continue;
      const neighbour = 16 * direction + CENTRE + offset;
      neighbourMask |= (<u64>1) << neighbour;
      neighbourSlots[neighbour] = 4 * offset * STEPS[direction] + direction;
      neighbourWeights[neighbour] = powerOfThree(abs(offset) - 1) * (offset > 0 ? halfCount : 1);
      neighbourNumbers[GRID_CELLS + offset * STEPS[direction]] = neighbour;
    }
  }
}

function halfFrom(cell: i32, step: i32): i32 {
  let length = 0;
  while (length < reach && stones[cell + (length + 1) * step] !== WALL) length++;
  return emptyHalf(length);
}

function layOutEmptyBoard(): void {
  memory.fill(changetype<usize>(stones), <u8>WALL, GRID_CELLS);
  memory.fill(changetype<usize>(threats), 0, 2 * GRID_CELLS);
  memory.fill(changetype<usize>(lineVacancies), 0, 4 * LINES_A_DIRECTION * 8);
  for (let row = 0; row < size; row++) memory.fill(addressOf(stones, cellAt(0, row)), <u8>EMPTY, size);
  for (let cell = TOP_MARGIN * STRIDE; cell < GRID_CELLS; cell++) {
    if (stones[cell] !== EMPTY) continue;
    let patterns = 0;
    for (let direction = 0; direction < 4; direction++) {
      const index = firstLine + halfFrom(cell, -STEPS[direction]) * halfCount + halfFrom(cell, STEPS[direction]);
      lineIndexes[4 * cell + direction] = index;
      patterns = withLine(patterns, direction, index);
    }
    setPatterns(cell, patterns);
    flipVacancy(cell);
    stoneKeys[2 * cell + BLACK] = scramble(2 * cell + BLACK);
    stoneKeys[2 * cell + WHITE] = scramble(2 * cell + WHITE);
  }
}

export function clearBoard(newSize: i32, newVariant: i32): void {
  while (stoneCount > 0) takeStone();
  side = BLACK;
  if (newSize === size && newVariant === variant) return;
  size = newSize;
  variant = newVariant;
  // Games of other sizes and rules share the transposition table.
  stonesHash = scramble(2 * GRID_CELLS + 4 * size + variant);
  choosePatterns(variant);
  numberNeighbours();
  layOutEmptyBoard();
}
