// Where each part of the network lies in the one array of weights. The trainer shares this file.
import { directionBetween, patternAt, patternsAfter, side, variant } from './board';
import { columnOf, MAX_SIZE, RENJU, rowOf, WHITE } from './grid';
import { SHAPE_COUNT } from './shapes';

// The engine's vector loops are written out for these two counts, and must change with them.
/** Of the numbers that describe a cell as one colour sees it, these are squared cell by cell… */
export const CELL_CHANNELS = 32;
/** …and these are first summed over an area. */
export const AREA_CHANNELS = 16;
export const CHANNELS = CELL_CHANNELS + AREA_CHANNELS;

/** Squares are summed two channels at a time. The side to move comes first: cells, cells, areas, areas. */
export const INPUTS = CHANNELS;
export const FIRST_AREA_INPUT = CELL_CHANNELS;
export const HIDDEN = 64;
export const DEEP = 16;
/** What to look for in a move's cell and in its block, in the order of the inputs. */
export const TASTES = 2 * CHANNELS;
export const FIRST_AREA_TASTE = 2 * CELL_CHANNELS;

// The parts of a head. A layer is its biases, then its weights by input and output.
export const HIDDEN_LAYER = 0;
export const DEEP_LAYER = HIDDEN_LAYER + (1 + INPUTS) * HIDDEN;
export const TASTE_LAYER = DEEP_LAYER + (1 + HIDDEN) * DEEP;
/** By hidden unit, then by deep unit. */
export const VALUE_WEIGHTS = TASTE_LAYER + (1 + HIDDEN) * TASTES;
export const HEAD_SIZE = VALUE_WEIGHTS + HIDDEN + DEEP;

/** Freestyle, standard, and each colour in renju. */
const ROLES = 4;
const FAR = 6;
export const DISTANCES = 32;

/** By shape and channel. */
export const EMBEDDINGS = 0;
/** By distance from the last move, then from the one before. */
export const DISTANCE_BIASES = EMBEDDINGS + SHAPE_COUNT * CHANNELS;
/** By role. */
export const HEADS = DISTANCE_BIASES + 2 * DISTANCES;
/** Only renju reads the rest, so a network for another rule may end here. */
export const RENJU_PARTS = HEADS + ROLES * HEAD_SIZE;
/** In the order of `foulBiasOf`. */
const FOUL_BIASES = RENJU_PARTS;
/** The colours play by different rules, so white sees lines in a way of its own. */
export const WHITE_EMBEDDINGS = FOUL_BIASES + 2 * 8 * 8;
export const WEIGHT_COUNT = WHITE_EMBEDDINGS + SHAPE_COUNT * CHANNELS;

/** Weights are stored as 16-bit multiples of one over two to this power. */
export const WEIGHT_BITS = 10;
// Sums are scaled down by these powers of two: of cells' squares, of areas' squares, and of a block for the policy.
export const CELL_POOLING_BITS = 2;
export const AREA_POOLING_BITS = 7;
export const BLOCK_TASTE_BITS = 3;

/** The board is cut into square blocks. An area is four blocks that meet at a corner, on the board or off it. */
const BLOCK_SIDE = 3;
export const BLOCKS_A_ROW = (MAX_SIZE + BLOCK_SIDE - 1) / BLOCK_SIDE;

export function blocksAcross(size: i32): i32 {
  return (size + BLOCK_SIDE - 1) / BLOCK_SIDE;
}

export function blockOf(cell: i32): i32 {
  return (rowOf(cell) / BLOCK_SIDE) * BLOCKS_A_ROW + columnOf(cell) / BLOCK_SIDE;
}

/** Where the head for the side to move starts. */
export function head(): i32 {
  return HEADS + (variant === RENJU ? RENJU + side : variant) * HEAD_SIZE;
}

export function embeddingsFor(colour: i32): i32 {
  return variant === RENJU && colour === WHITE ? WHITE_EMBEDDINGS : EMBEDDINGS;
}

/**
 * For a move in line with a cell where black would foul. Black cannot block there, so what counts is white's pattern
 * both with that cell and without it.
 */
export function foulBiasOf(cell: i32, foul: i32): i32 {
  const direction = directionBetween(cell, foul);
  const withFoul = (patternsAfter(WHITE, cell, WHITE, foul) >> (4 * direction)) & 7;
  return FOUL_BIASES + (side * 8 + patternAt(WHITE, cell, direction)) * 8 + withFoul;
}

/** From the difference of two cells; the same in all eight symmetries. */
export function distanceClass(difference: i32): i32 {
  const rows = (difference + 16) >> 5;
  const columns = abs(difference - (rows << 5));
  const longer = max(abs(rows), columns);
  return longer >= FAR ? 0 : (longer * (longer + 1)) / 2 + min(abs(rows), columns);
}
