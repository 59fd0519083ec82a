export interface BuilderOptions {
  language: string;
  target: number;
  minLength: number;
  source?: string;
}

export interface BuilderState {
  source: string;
  /** A list for each seat. */
  words: string[][];
  /** The words still to be found. Offensive ones can be played, but nobody has to, so they are not counted. */
  remainingCount: number;
  /** How many words the person needs. `null` unless a person plays a computer. */
  target: number | null;
  missed?: string[];
}

/** The words themselves are the table's moves. */
export interface BuilderPosition {
  source: string;
  remainingCount: number;
  /** The seat of the person who plays a computer, and so can reach the target. */
  challenger: 0 | 1 | null;
  missed?: string[];
}

export const DEFAULT_TARGET = 10;
