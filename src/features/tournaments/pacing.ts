import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Pausing } from './rules/matching.js';

const SLICE_MS = 2;

/** Runs long work in slices, so that other requests get their turns. */
export async function inSlices<T>(work: Pausing<T>): Promise<T> {
  // The caller has had this turn already.
  for (let sliceEnd = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
