import type { Effort } from './effort.js';
import type { Step } from './rules.js';
import type { Simulator } from './simulator.js';

const PLIES = 60;
const SHARE_OF_BUDGET = 0.2;

export interface Survey {
  /** Several seats move at once somewhere ahead. */
  hasRounds: boolean;
  /** The rules look at moves before the last, so two ways to one position may differ. */
  readsHistory: boolean;
}

/** Watches the rules through one random game, to see which search suits them. */
export function survey(simulator: Simulator, from: Step, effort: Effort): Survey {
  const found = { hasRounds: false, readsHistory: false };
  const moves = new Proxy(from.table.moves.slice(), {
    get(list, key) {
      if (typeof key === 'string' && Number(key) < list.length - 1) found.readsHistory = true;
      return Reflect.get(list, key);
    },
  });
  let step: Step = { ...from, table: { ...from.table, moves } };
  for (let ply = 0; ply < PLIES && !step.result; ply++) {
    if (step.round) return { ...found, hasRounds: true };
    if (effort.isLate(SHARE_OF_BUDGET)) return { ...found, readsHistory: true };
    const legal = simulator.legal(step);
    if (legal.length === 0) break;
    step = simulator.afterOn(step, simulator.tools.random.pick(legal), moves);
  }
  return found;
}
