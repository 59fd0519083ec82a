import type { MoveInput, PlayedMove, Seat } from '../module.js';
import type { Random } from '../random.js';
import type { Alphabet } from '../words/alphabet.js';

export const VARIANTS = ['balanced', 'classic'] as const;
export type Variant = (typeof VARIANTS)[number];

export const SHARED_SIZE = 16;
export const HAND_SIZE = 4;
export const FULL_HEALTH = 100;
export const SHUFFLE_COST = 5;
export const MIN_LENGTH = 2;
export const MAX_LENGTH = 8;

export interface BattleOptions {
  language: string;
  variant: Variant;
}

export interface BattleInput extends MoveInput {
  fromHand?: string[];
  sharedTiles?: number[];
  handTiles?: number[];
}

export interface BattleMove extends PlayedMove {
  damage?: number;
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

/** Where new letters come from. */
export interface Bag {
  alphabet: Alphabet;
  variant: Variant;
}

/** The code of a new letter. */
export const drawLetter = ({ alphabet, variant }: Bag, random: Random): number =>
  variant === 'classic' ? alphabet.drawEvenly(random) : alphabet.drawByFrequency(random);

export const hasLastWord = (seat: Seat, variant: Variant): boolean => seat === 1 && variant === 'balanced';

/** The options that have their own `master` weights and dial scale, by name. */
export const TRAINED_OPTIONS = {
  'en-balanced': { language: 'en', variant: 'balanced' },
  'en-classic': { language: 'en', variant: 'classic' },
  'ru-balanced': { language: 'ru', variant: 'balanced' },
  'ru-classic': { language: 'ru', variant: 'classic' },
} as const satisfies Record<string, BattleOptions>;

/** An added dictionary borrows from English. */
export const trainedAs = ({ language, variant }: BattleOptions): keyof typeof TRAINED_OPTIONS =>
  `${language === 'ru' ? 'ru' : 'en'}-${variant}`;
