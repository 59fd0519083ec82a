import type { Seat } from '../module.js';

export const DEFAULT_SECONDS = 180;
/** Two-letter words would turn much of a room's talk into points. */
export const MIN_LENGTH = 3;
/** Bounds the stored game's size. Only a chosen source holds this many words. */
export const MOST_WORDS = 5000;

export interface RaceOptions {
  language: string;
  seconds: number;
  source?: string;
}

export interface RacePosition {
  source: string;
  remainingCount: number;
  missed?: string[];
}

export interface FoundWord {
  word: string;
  seat: Seat;
  points: number;
}

export interface RaceState extends RacePosition {
  scores: number[];
  found: FoundWord[];
}
