// The first layer through one game. Slopes are added up over the game, and an embedding's gradient is what its cell's
// sum gained while the line had that shape. So a position costs only the cells that its move changed.
import { blockNumbers } from '../../../src/games/gomoku/engine/kernel/areas';
import {
  changeAt,
  changeStarts,
  lineIndexes,
  size,
  stoneCount,
  stones,
} from '../../../src/games/gomoku/engine/kernel/board';
import { BLACK, cellAt, EMPTY, GRID_CELLS, WHITE } from '../../../src/games/gomoku/engine/kernel/grid';
import { CELL_CHANNELS, CHANNELS, embeddingsFor } from '../../../src/games/gomoku/engine/kernel/layout';
import { lineFacts } from '../../../src/games/gomoku/engine/kernel/patterns';
import { BLANK_SHAPE, shapeIn } from '../../../src/games/gomoku/engine/kernel/shapes';
import { blockSlopes, blockSums, clearBlocks } from './areas';
import { gradientAt, weightAt } from './optimiser';
import { addScaled, addTo, clear, rectified, wherePositive } from './vectors';

const CELL_BYTES: usize = CELL_CHANNELS * 4;
const VIEW_BYTES: usize = CHANNELS * 4;

const sums = memory.data(GRID_CELLS * 2 * CHANNELS * 4, 64);
const slopes = memory.data(GRID_CELLS * 2 * CHANNELS * 4, 64);
const squares = memory.data(2 * CELL_CHANNELS * 4, 64);
const squareFactors = memory.data(2 * CELL_CHANNELS * 4, 64);

/** Before the cut at zero. */
export function cellSums(cell: i32, colour: i32): usize {
  return sums + <usize>(2 * cell + colour) * VIEW_BYTES;
}

/** The loss's slopes by those sums over the game so far, less what the board's and the block's slopes still hold. */
export function cellSlopes(cell: i32, colour: i32): usize {
  return slopes + <usize>(2 * cell + colour) * VIEW_BYTES;
}

export function boardSquares(colour: i32): usize {
  return squares + <usize>colour * CELL_BYTES;
}

/** Twice the loss's slopes by the board's sums of squares, added up over the game so far. */
export function boardFactors(colour: i32): usize {
  return squareFactors + <usize>colour * CELL_BYTES;
}

export function startCells(): void {
  clear(cellSums(cellAt(0, 0), BLACK), 2 * CHANNELS * (cellAt(0, size) - cellAt(0, 0)));
  clear(cellSlopes(cellAt(0, 0), BLACK), 2 * CHANNELS * (cellAt(0, size) - cellAt(0, 0)));
  clear(squares, 2 * CELL_CHANNELS);
  clear(squareFactors, 2 * CELL_CHANNELS);
  clearBlocks();
}

function embeddingOf(line: i32, colour: i32): i32 {
  return embeddingsFor(colour) + shapeIn(lineFacts[line], colour) * CHANNELS;
}

function swapEmbedding(cell: i32, colour: i32, removed: i32, added: i32): void {
  const view = cellSums(cell, colour);
  const owed = cellSlopes(cell, colour);
  const block = blockNumbers[cell];
  for (let at: usize = 0; at < VIEW_BYTES; at += 16) {
    const before = v128.load(view + at);
    const after = f32x4.add(before, f32x4.sub(v128.load(weightAt(added) + at), v128.load(weightAt(removed) + at)));
    v128.store(view + at, after);
    const old = rectified(before);
    const fresh = rectified(after);
    let whole = v128.load(owed + at);
    if (at < CELL_BYTES) {
      const factors = v128.load(boardFactors(colour) + at);
      whole = f32x4.add(whole, f32x4.mul(factors, old));
      v128.store(owed + at, f32x4.sub(whole, f32x4.mul(factors, fresh)));
      addTo(boardSquares(colour) + at, f32x4.mul(f32x4.sub(fresh, old), f32x4.add(fresh, old)));
    } else {
      const shared = v128.load(blockSlopes(block, colour) + at - CELL_BYTES);
      whole = f32x4.add(whole, wherePositive(shared, before));
      v128.store(owed + at, f32x4.sub(whole, wherePositive(shared, after)));
      addTo(blockSums(block, colour) + at - CELL_BYTES, f32x4.sub(fresh, old));
    }
    addTo(gradientAt(removed) + at, whole);
    addTo(gradientAt(added) + at, f32x4.neg(whole));
  }
}

/** Takes the cell out of the sums, and gives its lines their gradients. */
function retire(cell: i32, colour: i32): void {
  const view = cellSums(cell, colour);
  const owed = cellSlopes(cell, colour);
  const block = blockNumbers[cell];
  for (let at: usize = 0; at < VIEW_BYTES; at += 16) {
    const old = rectified(v128.load(view + at));
    if (at < CELL_BYTES) {
      addTo(owed + at, f32x4.mul(v128.load(boardFactors(colour) + at), old));
      addTo(boardSquares(colour) + at, f32x4.neg(f32x4.mul(old, old)));
    } else {
      addTo(owed + at, wherePositive(v128.load(blockSlopes(block, colour) + at - CELL_BYTES), old));
      addTo(blockSums(block, colour) + at - CELL_BYTES, f32x4.neg(old));
    }
  }
  for (let direction = 0; direction < 4; direction++) {
    const line = lineIndexes[4 * cell + direction];
    if (shapeIn(lineFacts[line], colour) === BLANK_SHAPE) continue;
    addScaled(gradientAt(embeddingOf(line, colour)), owed, 1, CHANNELS);
  }
}

/** Call after each stone. */
export function followStone(cell: i32): void {
  for (let colour = BLACK; colour <= WHITE; colour++) {
    retire(cell, colour);
    for (let index = changeStarts[stoneCount - 1]; index < changeStarts[stoneCount]; index++) {
      const change = changeAt(index);
      const removed = embeddingOf(change.oldIndex, colour);
      const added = embeddingOf(change.newIndex, colour);
      if (removed !== added) swapEmbedding(change.slot >> 2, colour, removed, added);
    }
  }
}

export function endGame(): void {
  for (let cell = cellAt(0, 0); cell < cellAt(0, size); cell++) {
    if (stones[cell] !== EMPTY) continue;
    retire(cell, BLACK);
    retire(cell, WHITE);
  }
}
