import type { Search, Sight } from './search.js';

/** The estimate at which the odds of winning are e to 1. */
export const SCORE_UNIT = 110;

export const chanceAt = (score: number): number => 1 / (1 + Math.exp(-score / SCORE_UNIT));

export interface Estimate {
  column: number;
  score: number;
}

export interface Outlook {
  /** How many moves it looks beyond its own. */
  depth: number;
  sight: Sight;
  /** Noise that is added to each column's score. */
  leanings?: readonly number[];
  /** Moves that are worse than the best by more than this are not told apart. */
  margin: number;
}

function estimatesAt(
  search: Search,
  depth: number,
  order: readonly Estimate[],
  outlook: Outlook,
): Estimate[] | undefined {
  const found: Estimate[] = [];
  let best = -Infinity;
  for (const { column } of order) {
    const leaning = outlook.leanings?.[column] ?? 0;
    const floor = Math.floor(best - outlook.margin - leaning) - 1;
    const score = search.estimate(column, depth, floor, outlook.sight);
    if (score === undefined) return undefined;
    // No whim delays a win or hastens a loss.
    found.push({ column, score: search.isDecided(score) ? score : score + leaning });
    best = Math.max(best, found.at(-1)!.score);
  }
  return found.sort((one, other) => other.score - one.score);
}

/** Every move, best first, as far as the outlook and the budget reach. */
export function estimates(search: Search, outlook: Outlook): Estimate[] {
  let latest = search.openColumns().map((column) => ({ column, score: 0 }));
  for (let depth = Math.min(1, outlook.depth); depth <= outlook.depth; depth++) {
    const deeper = estimatesAt(search, depth, latest, outlook);
    if (!deeper) break;
    latest = deeper;
    if (search.isDecided(latest[0]!.score)) break;
  }
  return latest;
}
