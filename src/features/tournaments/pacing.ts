import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Pausing } from './rules/matching.js';

const SLICE_MS = 3;

/** Runs long work in slices, so that other requests get their turns. */
export async function inSlices<T>(work: Pausing<T>): Promise<T> {
  for (let sliceEnd = performance.now() + SLICE_MS; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
