import type { Random } from '../random.js';
import { tableBitsFor } from './engine/engine.js';
import { glanceMove } from './glance.js';
import type { GomokuOptions } from './options.js';
import { HARD, HARD_NOISE, masterSettings, noiseOf } from './searching-levels.js';
import { engineAfter, POSITIONS_A_MS } from './thinking.js';

// The dial has three stretches. First the player only glances, and is ever less often careless. Then it reads a little ahead on
// ever more of its moves, until it is `hard`. Then it reads ever further, until it is `master`.
const READING_STARTS = 0.3;
const ALWAYS_READS = 0.5;
/** The last few lapses cost the most games, so they are given up the most slowly. */
const LAPSE_POWER = 1.6;
/** `master`'s node limit at the default thinking time. */
const MOST_POSITIONS = 500 * POSITIONS_A_MS;
/** The growth of the search speeds up, since each doubling gains less than the one before. */
const GROWTH_POWER = 1.6;
/** A search is stopped only at multiples of this. */
const POSITIONS_A_STEP = 256;
const TABLE_BYTES_A_POSITION = 64;

/** `mostPositions` keeps it from costing more than `master` is allowed to. */
export function dialMove(
  options: GomokuOptions,
  moves: readonly number[],
  setting: number,
  random: Random,
  mostPositions = MOST_POSITIONS,
): number {
  if (random.next() >= (setting - READING_STARTS) / (ALWAYS_READS - READING_STARTS)) {
    const lapses = Math.max(0, 1 - setting / READING_STARTS) ** LAPSE_POWER;
    return glanceMove(options, moves, random.next() < lapses ? 'careless' : 'attentive', random);
  }
  const progress = Math.max(0, setting - ALWAYS_READS) / (1 - ALWAYS_READS);
  const wanted = Math.min(
    mostPositions,
    HARD.positions * (MOST_POSITIONS / HARD.positions) ** (progress ** GROWTH_POWER),
  );
  const positions = POSITIONS_A_STEP * Math.max(1, Math.floor(wanted / POSITIONS_A_STEP + random.next()));
  const tableBits = tableBitsFor(positions * TABLE_BYTES_A_POSITION);
  const noise = Math.round(HARD_NOISE[options.variant] * (1 - progress) ** 3);
  const variety = masterSettings(moves.length, random);
  const settings = noise > (variety.noise?.range ?? 0) ? noiseOf(noise, random) : variety;
  return engineAfter(options, moves, tableBits).search({ positions }, { ...settings, thrifty: true })[0]!.cell;
}
