import type { MoveInput, OptionSpec, Seat } from './module.js';

/** A string is shown as it is. A key is one of the game's own messages, or else a common one. */
export type Label = string | { key: string; values?: Readonly<Record<string, string | number>> };

/** A position as game-independent drawable parts. Text, pictures, the terminal and the page all draw it. */
export interface Scene {
  /** From top to bottom. Parts that have a `seat` are drawn together with that seat's name. */
  parts: Part[];
  /** The kind of typed move. A `word` is made of letters, which the page lets a player tap. */
  input?: 'word' | 'text';
  /** Rows of moves and actions that are worth a button now. A grid's cells need none. */
  buttons?: MoveButton[][];
  /** Said in place of "… to move". The message is also given `name`, of the seat on turn. */
  status?: Label;
  /** Seats that have just been passed over for want of a move, and are told so. */
  passed?: readonly Seat[];
  /** Small drawings by name: the inside of an `<svg viewBox="0 0 100 100">`, of shapes and paths alone. */
  pieces?: Readonly<Record<string, string>>;
  /** Filled in by the service, from `variantOf`. */
  variant?: readonly string[];
}

/** The values of those options that split leaderboards and are not the usual ones. */
export function variantOf(specs: readonly OptionSpec[], options: unknown): string[] {
  return specs.flatMap((spec) => {
    const value = (options as Record<string, unknown>)[spec.name];
    return spec.splitsLeaderboards && value !== undefined && value !== spec.default ? [String(value)] : [];
  });
}

export interface MoveButton {
  label: Label;
  input: MoveInput;
  /** A confirmation question, shown before the move is sent. */
  warning?: Label;
}

export type Part = Grid | Tiles | List | Gauge | Note | Figure;

interface PartBase {
  /** Unique in its scene and the same from one position to the next, so that the page can animate the change. */
  id: string;
  label?: Label;
  seat?: Seat;
}

/** A board of any width and height. Cells are named as in `h8`, from `a1` at the top left. */
export interface Grid extends PartBase {
  kind: 'grid';
  /**
   * Marks in cells, stones on crossings, black and white counters in green cells, a sea that is fired at, or discs that
   * fall down columns: there a move is its column's number.
   */
  style: 'marks' | 'stones' | 'counters' | 'sea' | 'discs';
  /**
   * The top row first, of `.`, `x` (seat 0), `o` (seat 1) and the digits of further seats. In a sea `o` is a miss, `x` a
   * hit and `#` a part of a sunken ship.
   */
  rows: readonly string[];
  /** By seat, the number of its mark, where seats have changed sides: `[1, 0]` gives seat 0 the `o`. */
  sides?: readonly number[];
  /** The cells that can be played now. By default any empty one can. */
  legal?: readonly string[];
  /** In a sea: the cells of each ship that can be seen. */
  ships?: readonly (readonly string[])[];
  lastMove?: string | null;
  winningLine?: readonly string[];
  forbidden?: readonly string[];
}

/** The first two are those of teams 0 and 1. */
export const CARD_COLOURS = ['blue', 'red', 'grey', 'black'] as const;

export const sideOf = (grid: Pick<Grid, 'sides'> | undefined, seat: Seat): number => grid?.sides?.[seat] ?? seat;

export interface Tile {
  /** A letter or a few signs. With no `piece` either, the tile is blank. */
  text?: string;
  /** One of the scene's `pieces`; `text` then stands for it where nothing can be drawn. */
  piece?: string;
  /** Marks differ by shape as well as colour. A `hidden` tile lies face down. */
  mark?: 'hidden' | 'exact' | 'near' | 'absent' | 'locked' | 'spoiled' | 'threatened';
  /** The colour of a card, which has a sign of its own too. A `faint` one shows it only at its edge. */
  colour?: (typeof CARD_COLOURS)[number];
  faint?: boolean;
  /** The move that a press on the tile plays. */
  move?: string;
}

export interface Tiles extends PartBase {
  kind: 'tiles';
  rows: readonly (readonly Tile[])[];
  /** A `rack` gives each tile once to a word, and a `keyboard` any number of times. A word is typed into `slots`. `cards` hold a word each. */
  use?: 'rack' | 'keyboard' | 'slots' | 'cards';
  /** The field of a move that takes the indexes of the tiles that were tapped here, in reading order. */
  field?: string;
}

export interface List extends PartBase {
  kind: 'list';
  /** Short items run on as `words`. A `ranking` has one a line, best first, and an item's `seat` shows as that name. */
  style: 'words' | 'ranking';
  items: readonly { text?: Label; seat?: Seat; value?: number }[];
}

export interface Gauge extends PartBase {
  kind: 'gauge';
  value: number;
  max: number;
}

export interface Note extends PartBase {
  kind: 'note';
  text: Label;
}

/** A large drawing with a caption, such as a monster and what it will do. */
export interface Figure extends PartBase {
  kind: 'figure';
  piece: string;
  /** Stands for it where nothing can be drawn. */
  emoji: string;
  caption?: Label;
}
