// A long run plays too many games to keep as objects, so each is a row of 16-bit numbers.
import { VARIANTS } from '../../src/games/gomoku/options.js';
import type { TrainingGame } from './self-play.js';

const NONE = -32768;
const LOG_ODDS_UNIT = 200;

/** A row starts with its own length. */
export function pack({ size, variant, result, moves, verdicts }: TrainingGame): number[] {
  const judged = verdicts.flatMap(({ best, logOdds }) => [
    best,
    logOdds === null ? NONE : Math.round(logOdds * LOG_ODDS_UNIT),
  ]);
  const row = [size, VARIANTS.indexOf(variant), result === null ? NONE : 2 * result, moves.length, ...moves, ...judged];
  return [row.length + 1, ...row];
}

export function rowsOf(numbers: Int16Array): Int16Array[] {
  const rows: Int16Array[] = [];
  for (let at = 0; at < numbers.length; at += numbers[at]!) rows.push(numbers.subarray(at, at + numbers[at]!));
  return rows;
}

export function unpack(row: Int16Array): TrainingGame {
  let at = 1;
  const next = (): number => row[at++]!;
  const nextIn = (unit: number): number | null => (next() === NONE ? null : row[at - 1]! / unit);
  const game: TrainingGame = { size: next(), variant: VARIANTS[next()]!, result: nextIn(2), moves: [], verdicts: [] };
  for (let left = next(); left > 0; left--) game.moves.push(next());
  while (at < row.length) game.verdicts.push({ best: next(), logOdds: nextIn(LOG_ODDS_UNIT) });
  return game;
}
