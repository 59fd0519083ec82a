import type { Random } from '../random.js';
import type { Seat } from '../module.js';
import { ALPHABETS, type Language } from '../words/alphabet.js';

export const VARIANTS = ['balanced', 'classic'] as const;
export type Variant = (typeof VARIANTS)[number];

export const SHARED_SIZE = 16;
export const HAND_SIZE = 4;
export const FULL_HEALTH = 100;
export const SHUFFLE_COST = 5;
export const MIN_LENGTH = 2;
export const MAX_LENGTH = 8;

export interface BattleOptions {
  language: Language;
  variant: Variant;
}

export interface BattlePosition {
  shared: string;
  hands: [string, string];
  health: [number, number];
  turn: Seat;
  /** Seat 1 is down, and has its one reply to come. */
  lastWord?: true;
}

export interface BattleState {
  shared: string[];
  hands: (string[] | null)[];
  health: number[];
  lastWord?: true;
}

/** The code of a new letter. */
export function drawLetter({ language, variant }: BattleOptions, random: Random): number {
  return variant === 'classic' ? ALPHABETS[language].drawEvenly(random) : ALPHABETS[language].drawByFrequency(random);
}

export const hasLastWord = (seat: Seat, variant: Variant): boolean => seat === 1 && variant === 'balanced';
