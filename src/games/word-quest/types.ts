import type { PlayedMove } from '../module.js';

export const RACK_SIZE = 16;
export const MIN_LENGTH = 2;
export const LIVES = 3;

export const ABILITIES = ['strike', 'poison', 'lock', 'spoil', 'armour', 'mirror', 'heal'] as const;
export type Ability = (typeof ABILITIES)[number];

export const OUTCOMES = ['traded', 'foiled', 'blocked', 'reflected', 'defeated', 'died'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One turn of a monster's round. */
export interface Step {
  ability: Ability;
  /** Poison or health to add, tiles to lock or spoil, or the word length at which armour and mirror turn. */
  amount: number;
  damage: number;
  /** A word with a certain letter stops it. */
  foilable?: boolean;
}

export interface Monster {
  id: string;
  health: number;
  /** Played in a circle, from any of them. */
  steps: readonly Step[];
}

export interface Location {
  health: number;
  /** Health that comes back after each monster. */
  rest: number;
  /** The last is the boss. */
  monsters: readonly Monster[];
}

/** What the monster will do after the player's next move. */
export interface Intent extends Omit<Step, 'foilable'> {
  /** The tiles that it will lock or spoil, unless the word uses them first. */
  tiles: number[];
  /** A word with this letter stops it. */
  foil: string | null;
}

/** Tiles are known by their place in `letters`. */
export interface Rack {
  letters: string;
  locked: number[];
  spoiled: number[];
}

/** All that decides what a word does. */
export interface Fight extends Rack {
  health: number;
  poison: number;
  monster: { id: string; health: number; maxHealth: number };
  intent: Intent;
}

export interface QuestOptions {
  language: string;
  location: string;
}

export interface QuestPosition extends Fight {
  lives: number;
  /** The monster's place in its location, and the intent's among its steps. */
  stage: number;
  step: number;
}

export interface QuestState extends Omit<QuestPosition, 'step'> {
  maxHealth: number;
  stageCount: number;
}

export interface QuestMove extends PlayedMove {
  damage: number;
  hurt: number;
  outcome: Outcome;
}
