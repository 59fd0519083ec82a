// Adam with decoupled weight decay. A weight is the sum of a part of its own and a part that it shares, so that rare
// shapes learn from common ones that make the same patterns, each rule's head from the others, and in renju white from
// black. Training that goes on from another network adds those to its weights, and so decays towards them.
import { addressOf, BLACK, Floats, FREESTYLE, Ints } from '../../../src/games/gomoku/engine/kernel/grid';
import {
  CHANNELS,
  HEAD_SIZE,
  HEADS,
  RENJU_PARTS,
  WEIGHT_COUNT,
  WHITE_EMBEDDINGS,
} from '../../../src/games/gomoku/engine/kernel/layout';
import { choosePatterns, firstLine, halfCount, lineFacts } from '../../../src/games/gomoku/engine/kernel/patterns';
import { SHAPE_COUNT, shapeIn } from '../../../src/games/gomoku/engine/kernel/shapes';
import { addScaled, clear } from './vectors';

const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.005;
/** Also keeps the running means of unused weights from becoming denormal, which is slow. */
const TINY: f32 = 1e-12;
/** Damps the steps of weights that the data seldom touches. */
const EPSILON: f32 = 0.01;

const FAMILY_RATE_SHARE: f32 = 0.5;
const ROLE_RATE_SHARE: f32 = 0.3;

// After the weights' own parts come the families', by one colour's pattern and the other's, then the shared head.
const FAMILIES = WEIGHT_COUNT;
const WHITE_FAMILIES = FAMILIES + 64 * CHANNELS;
const SHARED_HEAD = WHITE_FAMILIES + 64 * CHANNELS;
export const PART_COUNT = SHARED_HEAD + HEAD_SIZE;

/** By shape, where its family's part lies among the families. */
const families = changetype<Ints>(memory.data(SHAPE_COUNT * 4, 4));
choosePatterns(FREESTYLE);
for (let line = 0; line < halfCount * halfCount; line++) {
  const facts = lineFacts[firstLine + line];
  families[shapeIn(facts, BLACK)] = ((facts & 7) * 8 + ((facts >> 16) & 7)) * CHANNELS;
}

export const weights = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));
const origins = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));
const parts = changetype<Floats>(memory.data(PART_COUNT * 4, 64));
export const gradients = changetype<Floats>(memory.data(PART_COUNT * 4, 64));
const means = changetype<Floats>(memory.data(PART_COUNT * 4, 64));
const squares = changetype<Floats>(memory.data(PART_COUNT * 4, 64));

export function partAt(index: i32): usize {
  return addressOf(parts, index);
}

export function originAt(index: i32): usize {
  return addressOf(origins, index);
}

export function weightAt(index: i32): usize {
  return addressOf(weights, index);
}

export function gradientAt(index: i32): usize {
  return addressOf(gradients, index);
}

export function discardGradients(): void {
  clear(gradientAt(0), PART_COUNT);
}

function blend(at: usize, latest: v128, rate: f32): v128 {
  const old = v128.load(at);
  const blended = f32x4.add(old, f32x4.mul(f32x4.sub(latest, old), f32x4.splat(rate)));
  v128.store(at, blended);
  return blended;
}

/** Adam's step for four weights, before the rate. */
function directionFor(index: i32): v128 {
  const gradient = f32x4.add(v128.load(gradientAt(index)), f32x4.splat(TINY));
  const mean = blend(addressOf(means, index), gradient, MEAN_RATE);
  const square = blend(addressOf(squares, index), f32x4.mul(gradient, gradient), SQUARE_RATE);
  return f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
}

/** The blank shape comes first, and its embedding stays zero. */
export function combineParts(): void {
  memory.copy(weightAt(CHANNELS), partAt(CHANNELS), (WEIGHT_COUNT - CHANNELS) * 4);
  addScaled(weightAt(0), originAt(0), 1, WEIGHT_COUNT);
  for (let shape = 1; shape < SHAPE_COUNT; shape++) {
    const common = weightAt(shape * CHANNELS);
    const white = weightAt(WHITE_EMBEDDINGS + shape * CHANNELS);
    addScaled(common, partAt(FAMILIES + families[shape]), 1, CHANNELS);
    addScaled(white, partAt(WHITE_FAMILIES + families[shape]), 1, CHANNELS);
    addScaled(white, common, 1, CHANNELS);
  }
  for (let head = HEADS; head < RENJU_PARTS; head += HEAD_SIZE) {
    addScaled(weightAt(head), partAt(SHARED_HEAD), 1, HEAD_SIZE);
  }
}

function descend(first: i32, end: i32, rate: f32, kept: f32): void {
  for (let index = first; index < end; index += 4) {
    const shrunk = f32x4.mul(v128.load(partAt(index)), f32x4.splat(kept));
    v128.store(partAt(index), f32x4.sub(shrunk, f32x4.mul(directionFor(index), f32x4.splat(rate))));
  }
}

/** Unless `forRenju`, renju's own parts stay zero, since the network will be stored without them. */
export function step(rate: f32, decay: f32, forRenju: bool): void {
  for (let shape = 1; shape < SHAPE_COUNT; shape++) {
    const common = gradientAt(shape * CHANNELS);
    const white = gradientAt(WHITE_EMBEDDINGS + shape * CHANNELS);
    addScaled(common, white, 1, CHANNELS);
    addScaled(gradientAt(FAMILIES + families[shape]), common, 1, CHANNELS);
    addScaled(gradientAt(WHITE_FAMILIES + families[shape]), white, 1, CHANNELS);
  }
  for (let head = HEADS; head < RENJU_PARTS; head += HEAD_SIZE) {
    addScaled(gradientAt(SHARED_HEAD), gradientAt(head), 1, HEAD_SIZE);
  }
  const kept: f32 = 1 - rate * decay;
  descend(CHANNELS, HEADS, rate, kept);
  descend(HEADS, RENJU_PARTS, rate * ROLE_RATE_SHARE, kept);
  descend(FAMILIES, forRenju ? SHARED_HEAD : WHITE_FAMILIES, rate * FAMILY_RATE_SHARE, kept);
  if (forRenju) {
    descend(RENJU_PARTS, WHITE_EMBEDDINGS, rate, kept);
    descend(WHITE_EMBEDDINGS + CHANNELS, FAMILIES, rate, kept);
  }
  descend(SHARED_HEAD, PART_COUNT, rate, kept);
  combineParts();
  discardGradients();
}
