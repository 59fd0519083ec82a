import type { Outline } from './outlines.js';

/** A pixel is covered from 0 to this much. */
export const OPAQUE = 12;

/** How much of each pixel a shape covers, as runs, so that stamping it is mostly filling. */
export interface Mask {
  top: number;
  /** Where each row's runs begin, and then where the last row's end. */
  rowStarts: Int32Array;
  /** Three numbers a run: its first x, the x after its last, and its coverage. */
  runs: Int16Array;
}

/**
 * Adds to each pixel that an edge crosses, and to the one after it, how much the edge changes the coverage there.
 * Summing along a row then gives each pixel's exact share.
 */
function addEdge(changes: Float32Array, width: number, x1: number, y1: number, x2: number, y2: number): void {
  if (y1 === y2) return;
  const [slope, sign, top, bottom] = [(x2 - x1) / (y2 - y1), Math.sign(y2 - y1), Math.min(y1, y2), Math.max(y1, y2)];
  for (let row = Math.floor(top); row < bottom; row++) {
    const from = Math.max(row, top);
    const to = Math.min(row + 1, bottom);
    const left = x1 + Math.min((from - y1) * slope, (to - y1) * slope);
    const right = x1 + Math.max((from - y1) * slope, (to - y1) * slope);
    for (let column = Math.floor(left); column <= right; column++) {
      const start = Math.max(column, left);
      const end = Math.min(column + 1, right);
      const rise = sign * (to - from) * (right > left ? (end - start) / (right - left) : 1);
      const before = (start + end) / 2 - column;
      changes[row * width + column]! += rise * (1 - before);
      changes[row * width + column + 1]! += rise * before;
    }
  }
}

export function maskOf(outline: Outline): Mask {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const point of outline.flat()) {
    left = Math.min(left, Math.floor(point[0]) - 1);
    top = Math.min(top, Math.floor(point[1]));
    right = Math.max(right, Math.ceil(point[0]) + 2);
    bottom = Math.max(bottom, Math.ceil(point[1]));
  }
  const [width, height] = [right - left, bottom - top];
  const changes = new Float32Array(width * height);
  for (const polygon of outline) {
    polygon.forEach((to, index) => {
      const from = polygon.at(index - 1)!;
      addEdge(changes, width, from[0] - left, from[1] - top, to[0] - left, to[1] - top);
    });
  }

  const rowStarts = new Int32Array(height + 1);
  const runs: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0, sum = 0, start = 0, coverage = 0; column < width; column++) {
      const change = changes[row * width + column]!;
      if (change === 0) continue;
      sum += change;
      const next = Math.round(Math.min(1, Math.abs(sum)) * OPAQUE);
      if (next === coverage) continue;
      if (coverage > 0) runs.push(left + start, left + column, coverage);
      start = column;
      coverage = next;
    }
    rowStarts[row + 1] = runs.length;
  }
  return { top, rowStarts, runs: Int16Array.from(runs) };
}
