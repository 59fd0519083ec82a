import { seatOnTurn } from '../board/board-rules.js';
import type { ThinkingTools } from '../module.js';
import type { Random } from '../random.js';
import type { SearchSettings } from './engine/engine.js';
import type { Variant } from './options.js';
import { engineFor, rememberingEngineFor, startThinking, winByFours, type SeenGomoku } from './thinking.js';

/** Limited by positions, so that `hard` is as strong on any machine and under any load. */
export const HARD = { positions: 256, tableBits: 14 };
/** Holds each rule's network to the strength that `hard` has always had. */
export const HARD_NOISE: Record<Variant, number> = { freestyle: 640, standard: 720, renju: 880 };
const OPENING = { stones: 6, noise: 30 };

export const noiseOf = (range: number, random: Random): SearchSettings => ({
  noise: { seed: random.below(2 ** 30), range },
});

/** Full strength, but for a free choice among nearly equal moves in the opening. */
export function masterSettings(stones: number, random: Random): SearchSettings {
  return stones < OPENING.stones ? noiseOf(OPENING.noise, random) : {};
}

export function hardMove(seen: SeenGomoku, random: Random): number {
  const settings = noiseOf(HARD_NOISE[seen.options.variant], random);
  return engineFor(seen, HARD.tableBits).search({ positions: HARD.positions }, settings)[0]!.cell;
}

export function masterMove(seen: SeenGomoku, tools: ThinkingTools): number {
  const limitUntil = startThinking(tools);
  const engine = tools.repeatable ? engineFor(seen) : rememberingEngineFor(seen);
  const chain = winByFours(engine, seen, tools);
  const { cell, score } = engine.search(limitUntil(1), {
    ...masterSettings(seen.moves.length, tools.random),
    thrifty: true,
  })[0]!;
  const seesWin = score > 0 && engine.isDecisive(score);
  return chain?.seat === seatOnTurn(seen.moves.length) && !seesWin ? chain.line[0]! : cell;
}
