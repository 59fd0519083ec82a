// The network's view of a line: four cells each way, less whatever can matter to neither colour at the centre.

/** Halves with no stone, by the room before the wall. */
const BLANK_HALVES = 5;
const HALF_SHAPES = 57;
export const SHAPE_COUNT = (HALF_SHAPES * (HALF_SHAPES + 1)) / 2;
/** A line with no stone. Its embedding is zero, so the size of the board does not change an evaluation. */
export const BLANK_SHAPE = 0;

/** The nearest stone shuts the other colour out, so the span of that stone's colour says everything. */
export function halfShape(ownSpan: i32, rivalSpan: i32): i32 {
  const rivalIsNearer = popcnt(rivalSpan) > 1;
  const span = rivalIsNearer ? rivalSpan : ownSpan;
  const length = 31 - clz(span);
  if (popcnt(span) === 1) return length;
  return BLANK_HALVES + 2 * (span - length - 2) + i32(rivalIsNearer);
}

/** The same for a line and its mirror image. */
export function lineShape(oneHalf: i32, otherHalf: i32): i32 {
  const larger = max(oneHalf, otherHalf);
  return larger < BLANK_HALVES ? BLANK_SHAPE : (larger * (larger + 1)) / 2 + min(oneHalf, otherHalf);
}

export function shapeIn(facts: i32, colour: i32): i32 {
  return (facts >>> (4 + 16 * colour)) & 0xfff;
}
