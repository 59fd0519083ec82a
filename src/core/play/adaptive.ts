import { MEDIUM_RATING, ratingRange } from '../../games/dial.js';
import type { DialScale } from '../../games/module.js';

/** A person's latest games against the adaptive computer, oldest first: its rating, and their points. */
export type AdaptiveHistory = readonly (readonly [rating: number, points: number])[];

/** People improve, so older games are forgotten. */
const GAMES_KEPT = 24;
/** One lucky win must not bring on a master, and a loss never brings on a stronger opponent. */
const LARGEST_RISE = 400;
/** What is assumed of somebody before their games say more. Any narrower, and strong people win for too long. */
const USUAL = { strength: MEDIUM_RATING, spread: 1600 };
const GRID_STEP = 10;
/** People may be stronger or weaker than the dial reaches. Ruling that out would keep it from its ends. */
const BEYOND_THE_DIAL = 1000;
/** The share of games that go against all form, so that one of them cannot outweigh the rest. */
const UPSETS = 0.02;

export const withAdaptiveGame = (history: AdaptiveHistory, rating: number, points: number): AdaptiveHistory =>
  [...history, [rating, points] as const].slice(-GAMES_KEPT);

function likelihood(strength: number, history: AdaptiveHistory): number {
  return history.reduce(
    (product, [rating, points]) => {
      const expected = UPSETS / 2 + (1 - UPSETS) / (1 + 10 ** ((rating - strength) / 400));
      return product * expected ** points * (1 - expected) ** (1 - points);
    },
    Math.exp(-(((strength - USUAL.strength) / USUAL.spread) ** 2) / 2),
  );
}

/** The adaptive computer starts as `easy`, and then takes the median of the strengths that would explain the person's results. */
export function adaptiveRating(scale: DialScale, history: AdaptiveHistory): number {
  const { min, max } = ratingRange(scale);
  const last = history.at(-1);
  if (!last) return Math.min(max, Math.max(min, Math.round(scale.levels.easy)));
  const strengths = Array.from(
    { length: Math.floor((max - min + 2 * BEYOND_THE_DIAL) / GRID_STEP) + 1 },
    (_, step) => min - BEYOND_THE_DIAL + step * GRID_STEP,
  );
  const weights = strengths.map((strength) => likelihood(strength, history));
  let rest = weights.reduce((sum, weight) => sum + weight) / 2;
  const median = strengths.find((_, index) => (rest -= weights[index]!) <= 0)!;
  return Math.max(min, Math.min(max, median, last[0] + (last[1] === 0 ? 0 : LARGEST_RISE)));
}
