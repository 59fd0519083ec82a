import type { GameModule, Seat, Seen, Table, Tools } from '../../games/module.js';

export type AnyTable = Table<unknown, unknown>;
export type AnySeen = Seen<unknown, unknown>;

export const tableOf = ({ options, moves, seatCount, left }: AnySeen, position: unknown): AnyTable => ({
  options,
  position,
  moves,
  seatCount,
  left,
});

/** All that the general computer knows of a game. */
export interface Rules extends Pick<
  GameModule,
  | 'start'
  | 'ending'
  | 'view'
  | 'scene'
  | 'turn'
  | 'toMove'
  | 'simultaneous'
  | 'teams'
  | 'freeMoves'
  | 'sample'
  | 'hiddenInformation'
> {
  legalMoves(seen: AnySeen, seat: Seat): readonly string[];
  apply(table: AnyTable, move: string, seat: Seat, tools: Tools): unknown;
}

/** What a game is worth to each seat, from 0 for a loss to 1 for a win. */
export type Shares = readonly number[];

/** A table, with who acts at it. */
export interface Step {
  table: AnyTable;
  seat: Seat;
  /** While several are to move: the table as the round began, and those who have yet to move after `seat`. */
  round: { began: AnyTable; waiting: readonly Seat[] } | undefined;
  /** Set when the game is over. */
  result: Shares | undefined;
}

/** Estimates how a game that is not over will end. */
export type Judge = (step: Step) => Shares;

export function maxBy<T>(items: readonly T[], valueOf: (item: T) => number): T {
  let best: T = items[0]!;
  let most = -Infinity;
  for (const item of items) {
    const value = valueOf(item);
    if (value > most) {
      best = item;
      most = value;
    }
  }
  return best;
}
