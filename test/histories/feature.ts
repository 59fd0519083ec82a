import type { World } from './world.js';

export interface Step {
  /** How often it is drawn, against the other steps. */
  weight: number;
  /** The values to draw each argument from. They are printed in a history, so none has a space. */
  args?: Record<string, readonly unknown[]>;
  /** Any step may be refused, and must then leave the model as it was. */
  run(args: any): Promise<unknown>;
}

/** Each file in `features` exports one as its default. It is called anew for each history, and may keep notes. */
export type Feature = (world: World) => {
  steps?: Record<string, Step>;
  /** Is told each event of the feed, after the step that caused it. */
  onEvent?(event): unknown;
  /** Each throws unless it holds. They are checked after the last step, and again when all has ended. */
  invariants?: Record<string, () => unknown>;
  /** What has yet to end. With nobody playing, time alone must empty it. */
  unfinished?(): Promise<string[]>;
};

export const PLAYERS = ['ann', 'bob', 'cat', 'dan'];
export const ROOMS = ['red', 'blue', 'green'];
export const ROOM_OR_NONE = [...ROOMS, 'red', 'none'];
export const TYPES = ['tic-tac-toe', 'connect-four'];
/** Most games are of one type, so that limits are reached. */
export const MOSTLY_ONE_TYPE = [TYPES[0], TYPES[0], ...TYPES];
export const COMMANDS = { 'tic-tac-toe': 'tictactoe', 'connect-four': 'four' };
export const VIA = ['rest', 'chat'];
/** Which of several things, counted from the newest. */
export const NTH = [0, 0, 1, 2, 3];

export const nth = <Item>(items: Item[], index: number): Item | undefined => items.at(-1 - (index % items.length));

/** Names the board or list in the failure. */
export function expectSame(what: string, actual: unknown, expected: unknown) {
  expect({ [what]: actual }).toEqual({ [what]: expected });
}
