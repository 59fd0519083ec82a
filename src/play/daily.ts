import type { GameModule } from '../games/module.js';
import { type Game, seatedPeople, tableOf } from './game.js';
import { dayBefore } from './periods.js';

export interface Streak {
  current: number;
  best: number;
  /** The last day on which the challenge was met, and the last on which it was not. */
  metOn?: string;
  failedOn?: string;
}

export const NO_STREAK: Streak = { current: 0, best: 0 };

/** A day with several languages is met by any one of them. */
export function streakAfter(streak: Streak, date: string, isMet: boolean): Streak {
  if (!isMet) return { ...streak, failedOn: date };
  if (streak.metOn === date) return streak;
  const current = streak.metOn === dayBefore(date) ? streak.current + 1 : 1;
  return { current, best: Math.max(streak.best, current), metOn: date };
}

export function currentStreak(
  { current, best, metOn, failedOn }: Streak,
  today: string,
): { current: number; best: number } {
  const isAlive = metOn === today || (metOn === dayBefore(today) && failedOn !== today);
  return { current: isAlive ? current : 0, best };
}

export function withShare(game: Game, module: GameModule): Game {
  const daily = game.setup.daily!;
  const lines = module.daily!.share(tableOf(game), seatedPeople(game)[0]!);
  return {
    ...game,
    setup: { ...game.setup, daily: { ...daily, share: `${module.messages.en.name} ${daily.date}\n${lines}` } },
  };
}

/** Leaving out a few stones that do not matter must not hide a puzzle. */
const LIKENESS = 0.75;

type Stone = [column: number, row: number, mark: string];

const stonesOf = (rows: readonly string[]): Stone[] =>
  rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, column): Stone[] => (mark === '.' ? [] : [[column, row, mark]])),
  );

/** Whether a position holds most of a puzzle's stones, however they are turned, mirrored, shifted or recoloured. */
export function holdsPuzzle(position: readonly string[], puzzle: readonly string[]): boolean {
  const [present, wanted] = [stonesOf(position), stonesOf(puzzle)];
  const span = 4 * Math.max(position.length, puzzle.length, position[0]!.length);
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    // Each pair of stones votes for the shift, and the colouring, that would lay one on the other.
    const votes = new Uint16Array(2 * span * span);
    for (const [across, down, mark] of wanted) {
      const [x, y] = symmetry & 4 ? [down, across] : [across, down];
      for (const [column, row, other] of present) {
        const shift = (column + (symmetry & 1 ? x : -x) + span / 2) * span + row + (symmetry & 2 ? y : -y) + span / 2;
        if (++votes[2 * shift + Number(mark === other)]! >= LIKENESS * wanted.length) return true;
      }
    }
  }
  return false;
}
