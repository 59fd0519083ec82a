// The Elo scale that best explains a set of results: a smooth line over the dial's settings, and a rating a level.
import { MEDIUM_RATING } from '../../games/dial.js';
import { LEVELS, type DialScale, type Level } from '../../games/module.js';

/** A setting of the dial, or a named level. */
export type Contestant = number | Level;

export interface MatchResult {
  between: readonly [Contestant, Contestant];
  games: number;
  /** The first one's. */
  share: number;
}

const STEPS = 20;
const UNKNOWNS = STEPS + 1 + LEVELS.length;
/** Ratings are fitted as the logarithm of the odds. */
const ELO_PER_UNIT = 400 / Math.LN10;
/** How much one step's rise is expected to differ from the next, and any rating from the mean. */
const BEND = 25 / ELO_PER_UNIT;
const SPREAD = 3000 / ELO_PER_UNIT;
const NEWTON_ROUNDS = 20;

/** A sum of unknowns, each with a weight. */
type Terms = [unknown: number, weight: number][];

function termsOf(contestant: Contestant, sign: number): Terms {
  if (typeof contestant !== 'number') return [[STEPS + 1 + LEVELS.indexOf(contestant), sign]];
  const below = Math.min(Math.floor(contestant * STEPS), STEPS - 1);
  const part = contestant * STEPS - below;
  return [
    [below, sign * (1 - part)],
    [below + 1, sign * part],
  ];
}

/** Gauss-Jordan elimination. The last column is the right-hand side, and the matrix is positive definite. */
function solved(rows: number[][]): number[] {
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at]! / pivot[at]!;
      pivot.forEach((value, column) => (row[column]! -= factor * value));
    }
  });
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}

function newtonStep(values: readonly number[], results: readonly MatchResult[]): number[] {
  const rows = values.map(() => new Array<number>(UNKNOWNS + 1).fill(0));
  const sumOf = (terms: Terms): number => terms.reduce((sum, [at, weight]) => sum + weight * values[at]!, 0);
  function add(terms: Terms, slope: number, curvature: number): void {
    for (const [at, weight] of terms) {
      rows[at]![UNKNOWNS]! += weight * slope;
      for (const [other, otherWeight] of terms) rows[at]![other]! += weight * otherWeight * curvature;
    }
  }
  const pullToZero = (terms: Terms, width: number): void => add(terms, -sumOf(terms) / width ** 2, 1 / width ** 2);

  for (const { between, games, share } of results) {
    const terms = [...termsOf(between[0], 1), ...termsOf(between[1], -1)];
    const expected = 1 / (1 + Math.exp(-sumOf(terms)));
    add(terms, games * (share - expected), games * expected * (1 - expected));
  }
  for (let at = 1; at < STEPS; at++)
    pullToZero(
      [
        [at - 1, 1],
        [at, -2],
        [at + 1, 1],
      ],
      BEND,
    );
  values.forEach((_, at) => pullToZero([[at, 1]], SPREAD));
  const step = solved(rows);
  // A long step can overshoot where one side won every game.
  const damping = Math.max(1, ...step.map(Math.abs));
  return values.map((value, at) => value + step[at]! / damping);
}

/** Where chance has made the line dip, it is levelled, and then made to rise by a point a step. */
function rising(ratings: readonly number[]): number[] {
  const levelled = ratings.map((_, at) => (Math.max(...ratings.slice(0, at + 1)) + Math.min(...ratings.slice(at))) / 2);
  let last = -Infinity;
  return levelled.map((rating) => (last = Math.max(Math.round(rating), last + 1)));
}

export function fitScale(results: readonly MatchResult[]): DialScale {
  let values = new Array<number>(UNKNOWNS).fill(0);
  for (let round = 0; round < NEWTON_ROUNDS; round++) values = newtonStep(values, results);
  const medium = values[STEPS + 1 + LEVELS.indexOf('medium')]!;
  const ratings = values.map((value) => MEDIUM_RATING + (value - medium) * ELO_PER_UNIT);
  const levels = LEVELS.map((level, at) => [level, Math.round(ratings[STEPS + 1 + at]!)]);
  return {
    points: rising(ratings.slice(0, STEPS + 1)).map((rating, at) => [at / STEPS, rating]),
    levels: Object.fromEntries(levels) as Record<Level, number>,
  };
}
