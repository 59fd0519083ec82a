import type { Random } from '../random.js';
import type { ThinkingTools } from '../module.js';
import type { SearchSettings } from './engine/engine.js';
import { engineFor, rememberingEngineFor, type SeenGomoku, startThinking } from './thinking.js';

/** Limited by positions, so that `hard` is as strong on any machine and under any load. */
export const HARD = { positions: 256, noise: 640, tableBits: 14 };
const OPENING = { stones: 6, noise: 30 };

export const noiseOf = (range: number, random: Random): SearchSettings => ({
  noise: { seed: random.below(2 ** 30), range },
});

/** Full strength, but for a free choice among nearly equal moves in the opening. */
export function masterSettings(stones: number, random: Random): SearchSettings {
  return stones < OPENING.stones ? noiseOf(OPENING.noise, random) : {};
}

export function hardMove(seen: SeenGomoku, random: Random): number {
  return engineFor(seen, HARD.tableBits).search({ positions: HARD.positions }, noiseOf(HARD.noise, random))[0]!.cell;
}

export function masterMove(seen: SeenGomoku, tools: ThinkingTools): number {
  const limitUntil = startThinking(tools);
  const engine = tools.repeatable ? engineFor(seen) : rememberingEngineFor(seen);
  return engine.search(limitUntil(1), { ...masterSettings(seen.moves.length, tools.random), thrifty: true })[0]!.cell;
}
