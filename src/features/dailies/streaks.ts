import { iso } from '../../core/play/game.js';

/** Days in a row: the last of them, and how many. */
type Run = [last: string, length: number];

export interface Streak {
  current: number;
  best: number;
  /** The last day on which the challenge was met, and the last on which it was not. */
  metOn?: string;
  failedOn?: string;
  /** The runs before the current one, so that a day can be voided. */
  earlier?: Run[];
}

export const NO_STREAK: Streak = { current: 0, best: 0 };

/** Besides the longest of the older ones. */
const RUNS_KEPT = 40;
/** For a best run of which only the length is known. */
const LONG_AGO = '1970-01-01';

const DAY_MS = 86_400_000;
const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const daysBefore = (date: string, days: number): string => iso(Date.parse(date) - days * DAY_MS).slice(0, 10);

function runsOf({ current, best, metOn, earlier = best > current ? [[LONG_AGO, best]] : [] }: Streak): Run[] {
  return metOn === undefined ? earlier : [...earlier, [metOn, current]];
}

function streakOf(given: Run[], failedOn: string | undefined): Streak {
  const runs: Run[] = [];
  for (const [last, length] of given
    .filter(([, days]) => days > 0)
    .sort(([one], [other]) => one.localeCompare(other))) {
    const previous = runs.at(-1);
    runs.push([last, previous && daysBetween(previous[0], last) === length ? runs.pop()![1] + length : length]);
  }
  const best = Math.max(0, ...runs.map(([, length]) => length));
  const [metOn, current = 0] = runs.pop() ?? [];
  const longestOfOlder = runs
    .slice(0, -RUNS_KEPT)
    .sort((one, other) => other[1] - one[1])
    .slice(0, 1);
  return { current, best, metOn, failedOn, earlier: [...longestOfOlder, ...runs.slice(-RUNS_KEPT)] };
}

function runsWithout(streak: Streak, date: string): Run[] {
  return runsOf(streak).flatMap(([last, length]): Run[] => {
    const after = daysBetween(date, last);
    return after < 0 || after >= length
      ? [[last, length]]
      : [
          [daysBefore(date, 1), length - after - 1],
          [last, after],
        ];
  });
}

/** A day with several languages is met by any one of them. Days may come in any order. */
export function streakAfter(streak: Streak, date: string, isMet: boolean): Streak {
  if (!isMet) return (streak.failedOn ?? '') > date ? streak : { ...streak, failedOn: date };
  return streakOf([...runsWithout(streak, date), [date, 1]], streak.failedOn);
}

/** As if the day had not been played. */
export function streakWithout(streak: Streak, date: string): Streak {
  return streakOf(runsWithout(streak, date), streak.failedOn === date ? undefined : streak.failedOn);
}

export function currentStreak(
  { current, best, metOn, failedOn }: Streak,
  today: string,
): { current: number; best: number } {
  const isAlive = metOn === today || (metOn === daysBefore(today, 1) && failedOn !== today);
  return { current: isAlive ? current : 0, best };
}
