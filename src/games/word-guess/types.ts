import type { Seat } from '../module.js';

export const LENGTHS = { minimum: 4, maximum: 7, default: 5 };
export const DEFAULT_GUESSES = 6;

export const MARKS = ['exact', 'near', 'absent'] as const;
export type Mark = (typeof MARKS)[number];

export interface GuessOptions {
  language: string;
  length: number;
  guesses: number;
  shared: boolean;
  hard?: boolean;
  answer?: string;
}

export interface GuessPosition {
  answer: string;
  /** Kept here because a view has no dictionary. */
  keyboard: string[];
}

export interface Guess {
  word: string;
  marks: Mark[];
  seat: Seat;
}

export interface GuessState {
  guesses: Guess[];
  guessesLeft: number;
  keyboard: string[];
  answer?: string;
}
