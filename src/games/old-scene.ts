/** What a position looks like, in terms that know no game. `render` turns it into text or a picture. */
export type Scene = GridScene | TilesScene | ListsScene;

export interface GridScene {
  kind: 'grid';
  /** Marks inside cells, or stones on the crossings of lines. */
  style: 'marks' | 'stones';
  /** The top row first, of `.`, `x` (seat 0) and `o` (seat 1). */
  rows: readonly string[];
  /** Cells are named as in moves: `h8`. */
  lastMove: string | null;
  winningLine: readonly string[];
  forbidden: readonly string[];
}

export interface TilesScene {
  kind: 'tiles';
  shared: readonly string[];
  /** One a seat; `null` where the viewer may not see it. */
  hands: readonly (readonly string[] | null)[];
  handSize: number;
  health: readonly number[];
  fullHealth: number;
}

export interface ListsScene {
  kind: 'lists';
  /** The word whose letters the lists are made from. */
  heading: string;
  /** One a seat. */
  lists: readonly (readonly string[])[];
  remaining: number;
  /** How long a list must grow to win, where that is how the game is won. */
  target: number | null;
  missed: readonly string[];
}
