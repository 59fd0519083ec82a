import { isInBook, knownWin } from './book.js';
import type { Level, ThinkingTools } from '../module.js';
import type { Random } from '../random.js';
import { estimates } from './estimates.js';
import { COLUMNS } from './read-column.js';
import { Search, type Sight } from './search.js';
import { bestColumn, budgetOf, positionsIn } from './thinking.js';

interface Habits {
  /** Moves looked beyond its own. At 0 it does not see the other side's four coming; a fraction is a chance of one more. */
  depth: number;
  /** The chance that on this move it sees only rows and columns. */
  blindness: number;
  /** How far its liking for a column strays. A disc in the centre is worth about 30. */
  whim: number;
}

/** Evenly spread over the settings up to `PROVING_FROM`. */
const HABITS: readonly Habits[] = [
  { depth: 0, blindness: 0.8, whim: 110 },
  { depth: 0.7, blindness: 0.55, whim: 85 },
  { depth: 1.4, blindness: 0.35, whim: 65 },
  { depth: 2.3, blindness: 0.18, whim: 48 },
  { depth: 3.3, blindness: 0.07, whim: 35 },
  { depth: 4.8, blindness: 0.02, whim: 24 },
  { depth: 6.5, blindness: 0, whim: 15 },
  { depth: 8.5, blindness: 0, whim: 8 },
];
/** From here up it thinks as `master` does, with a budget that grows to `master`'s usual one. */
const PROVING_FROM = 0.8;
const LEAST_POSITIONS = 1000;
const MOST_POSITIONS = positionsIn(500);
/** Enough that one won game cannot be played again move for move. */
const MASTER_WHIM = 4;
const SETTING_OF: Readonly<Record<Exclude<Level, 'master'>, number>> = { easy: 0.1, medium: 0.33, hard: 0.62 };

const OPENING = { moves: 4, depth: 8, mostLead: 30 };

const leaningsOf = (whim: number, random: Random): number[] =>
  Array.from({ length: COLUMNS }, () => (random.next() - random.next()) * 2 * whim);

function habitsAt(setting: number): Habits {
  const place = (setting / PROVING_FROM) * (HABITS.length - 1);
  const [low, high] = [HABITS[Math.floor(place)]!, HABITS[Math.ceil(place)]!];
  const between = (habit: keyof Habits): number => low[habit] + (high[habit] - low[habit]) * (place % 1);
  return { depth: between('depth'), blindness: between('blindness'), whim: between('whim') };
}

function glance(
  columns: readonly number[],
  depth: number,
  sight: Sight,
  leanings?: number[],
): { column: number; score: number } {
  const search = new Search(columns, { positions: Infinity });
  search.clearTable(3 ** (depth + 1));
  return estimates(search, { depth, sight, leanings, margin: 0 })[0]!;
}

export function columnAtSetting(columns: readonly number[], setting: number, random: Random): number {
  if (setting >= PROVING_FROM) {
    const positions =
      LEAST_POSITIONS * (MOST_POSITIONS / LEAST_POSITIONS) ** ((setting - PROVING_FROM) / (1 - PROVING_FROM));
    return bestColumn(columns, { positions }, leaningsOf(MASTER_WHIM, random));
  }
  const { depth, blindness, whim } = habitsAt(setting);
  return glance(
    columns,
    Math.floor(depth + random.next()),
    random.next() >= blindness ? 'whole' : 'straight',
    leaningsOf(whim, random),
  ).column;
}

export function columnAtLevel(columns: readonly number[], level: Level, tools: ThinkingTools): number {
  if (level !== 'master') return columnAtSetting(columns, SETTING_OF[level], tools.random);
  if (isInBook(columns)) return knownWin(columns)!;
  return bestColumn(columns, budgetOf(tools), leaningsOf(MASTER_WHIM, tools.random), () => knownWin(columns));
}

export function evenOpening(random: Random): number[] {
  for (;;) {
    const columns = Array.from({ length: OPENING.moves }, () => random.below(COLUMNS));
    if (Math.abs(glance(columns, OPENING.depth, 'whole').score) <= OPENING.mostLead) return columns;
  }
}
