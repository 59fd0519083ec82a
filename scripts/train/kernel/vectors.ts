// Arithmetic on runs of floats, by address. Every length is a multiple of four.

export function clear(at: usize, length: i32): void {
  for (const end = at + length * 4; at < end; at += 16) v128.store(at, f32x4.splat(0));
}

export function addScaled(to: usize, from: usize, factor: f32, length: i32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < <usize>length * 4; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(factors, v128.load(from + at))));
  }
}

export function dot(one: usize, other: usize, length: i32): f32 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>length * 4; at += 16) {
    sums = f32x4.add(sums, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  }
  return sumOfLanes(sums);
}

export function sumOfLanes(sums: v128): f32 {
  const low = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  return low + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
}

export function addTo(at: usize, amounts: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amounts));
}

export function rectified(sums: v128): v128 {
  return f32x4.pmax(sums, f32x4.splat(0));
}

/** The slopes of those features that are not cut off. */
export function wherePositive(slopes: v128, sums: v128): v128 {
  return v128.and(slopes, f32x4.gt(sums, f32x4.splat(0)));
}
