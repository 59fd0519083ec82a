// Where each part of the network lies in the one array of weights. The trainer shares this file.
import { side, variant } from './board';
import { RENJU } from './grid';
import { SHAPE_COUNT } from './shapes';

/** Numbers that describe a cell, as one colour sees it. */
export const CHANNELS = 32;
/** The view of the side to move, then the other side's. */
export const FEATURES = 2 * CHANNELS;
export const HIDDEN = 32;
const ROLES = 3;
const FAR = 6;
export const DISTANCES = 32;

/** By shape and channel. */
export const EMBEDDINGS = 0;
/** By feature and hidden unit. */
export const HIDDEN_WEIGHTS = EMBEDDINGS + SHAPE_COUNT * CHANNELS;
/** By role and hidden unit. */
export const HIDDEN_BIASES = HIDDEN_WEIGHTS + FEATURES * HIDDEN;
export const VALUE_WEIGHTS = HIDDEN_BIASES + ROLES * HIDDEN;
/** By hidden unit and feature: the position as a whole decides what to look for in a cell. */
export const POLICY_WEIGHTS = VALUE_WEIGHTS + HIDDEN;
export const POLICY_BIASES = POLICY_WEIGHTS + HIDDEN * FEATURES;
/** By distance from the last move, then from the one before. */
export const DISTANCE_BIASES = POLICY_BIASES + FEATURES;
export const WEIGHT_COUNT = DISTANCE_BIASES + 2 * DISTANCES;

/** Weights are stored as 16-bit multiples of one over this. */
export const WEIGHT_UNIT: f32 = 1024;
/** The sum over all cells is scaled by this before the hidden layer. */
export const POOLING: f32 = 0.25;

/** The colours play alike except in renju. */
export function role(): i32 {
  return variant === RENJU ? 1 + side : 0;
}

/** From the difference of two cells; the same in all eight symmetries. */
export function distanceClass(difference: i32): i32 {
  const rows = (difference + 16) >> 5;
  const columns = abs(difference - (rows << 5));
  const longer = max(abs(rows), columns);
  return longer >= FAR ? 0 : (longer * (longer + 1)) / 2 + min(abs(rows), columns);
}
