import type { Schema } from '../../contract/index.js';
import type { GameType } from '../types.js';
import type { Visitor } from '../visitor/visitor.js';

export type Opponent = 'alone' | 'computer' | 'here' | 'link' | 'seek' | 'puzzle';
export const SIDES = ['first', 'second', 'random'] as const;

export const CLOCKS: readonly (Schema<'ClockRequest'> | null)[] = [
  null,
  ...[15, 30, 60, 120, 300, 86_400].map((perMoveSeconds) => ({ perMoveSeconds })),
  { initialSeconds: 180, incrementSeconds: 2 },
  { initialSeconds: 300, incrementSeconds: 3 },
  { initialSeconds: 600, incrementSeconds: 5 },
];

/** As many as fit a form, and a table. */
const MOST_SEATS = 8;

/** The new-game form's values, which are saved for the next game. */
export interface Setup {
  type: string;
  opponent: Opponent;
  seatCount: number;
  level: Schema<'Computer'>;
  rating: number;
  side: (typeof SIDES)[number];
  allowUndo: boolean;
  /** An index of `CLOCKS`. */
  clockChoice: number;
  friendNames: string[];
  /** As typed, by game type and then by name. */
  options: Record<string, Record<string, string>>;
}

export const FIRST_SETUP: Setup = {
  type: '',
  opponent: 'computer',
  seatCount: 2,
  level: 'medium',
  rating: 1300,
  side: 'first',
  allowUndo: true,
  clockChoice: 0,
  friendNames: [],
  options: {},
};

/** Where turns are free the others just walk in, so the game starts with one. */
export function opponentsIn({ seats, turns, levels, puzzles }: GameType, { standing }: Visitor): Opponent[] {
  if (seats.max === 1 || (turns === 'free' && seats.min === 1)) return ['alone'];
  const offered = {
    alone: seats.min === 1,
    computer: levels.length > 0,
    here: standing === 'open' && turns === 'ordered',
    link: true,
    seek: seats.min <= 2,
    puzzle: puzzles,
  };
  return (Object.keys(offered) as Opponent[]).filter((opponent) => offered[opponent]);
}

export function seatCountsIn({ seats }: GameType, opponent: Opponent): number[] {
  if (opponent === 'alone' || opponent === 'seek' || opponent === 'puzzle') return [opponent === 'alone' ? 1 : 2];
  const least = Math.max(seats.min, 2);
  return Array.from(
    { length: Math.max(Math.min(seats.max, Math.max(MOST_SEATS, 3 * least)) - least, 0) + 1 },
    (_, more) => least + more,
  );
}

export const levelsIn = ({ levels, ratings }: GameType): Schema<'Computer'>[] =>
  ratings ? [...levels, 'adaptive', 'rated'] : levels;

export const takesClock = ({ timed, turns }: GameType, opponent: Opponent): boolean =>
  !timed && turns === 'ordered' && opponent !== 'alone';

/** These follow a person from game to game, so a guest cannot have them. */
export const needsName = ({ opponent, level }: Setup): boolean =>
  opponent === 'seek' || opponent === 'puzzle' || (opponent === 'computer' && level === 'adaptive');

/** Those that bear on a game against this opponent. */
export const specsFor = ({ options }: GameType, { opponent }: Setup): Schema<'OptionSpec'>[] =>
  options.filter(({ againstComputer }) => !againstComputer || opponent === 'computer');

const within = <T>(choices: readonly T[], wanted: T): T => (choices.includes(wanted) ? wanted : choices[0]!);

/** Clamps a saved setup to this game type's limits. */
export function fitted(setup: Setup, gameType: GameType, visitor: Visitor): Setup {
  const opponent = within(opponentsIn(gameType, visitor), setup.opponent);
  const seatCount = within(seatCountsIn(gameType, opponent), setup.seatCount);
  const { min = 0, max = Infinity } = gameType.ratings ?? {};
  return {
    ...setup,
    type: gameType.type,
    opponent,
    seatCount,
    level: levelsIn(gameType).includes(setup.level) ? setup.level : FIRST_SETUP.level,
    rating: Math.min(Math.max(setup.rating, min), max),
    side: seatCount > 1 && opponent !== 'here' ? setup.side : 'first',
    clockChoice: takesClock(gameType, opponent) ? setup.clockChoice : 0,
  };
}

/** A dictionary that was not chosen follows the page's language, and any other option is left to the game. */
export function optionValue(setup: Setup, spec: Schema<'OptionSpec'>, locale: string): string | undefined {
  const chosen = setup.options[setup.type]?.[spec.name];
  if (chosen && (!spec.values || spec.values.includes(chosen))) return chosen;
  return spec.isDictionary ? spec.values?.find((value) => value === locale) : undefined;
}

export function optionsOf(setup: Setup, gameType: GameType, locale: string): Record<string, unknown> {
  const given = specsFor(gameType, setup).flatMap((spec): [string, unknown][] => {
    const value = optionValue(setup, spec, locale)?.trim();
    if (!value) return [];
    // A non-numeric value is sent unchanged, so that the service words the refusal.
    const number = spec.type === 'integer' && /^-?\d+$/.test(value) ? Number(value) : undefined;
    return [[spec.name, spec.type === 'boolean' ? value === 'true' : (number ?? value)]];
  });
  return Object.fromEntries(given);
}

/** A word that was typed for one game, such as its answer, is not wanted for the next. */
export function worthKeeping(setup: Setup, { type, options: specs }: GameType): Setup {
  const isWord = (name: string): boolean =>
    specs.some((spec) => spec.name === name && spec.type === 'string' && !spec.values);
  const kept = Object.entries(setup.options[type] ?? {}).filter(([name]) => !isWord(name));
  return { ...setup, options: { ...setup.options, [type]: Object.fromEntries(kept) } };
}
