import type { MoveInput } from '../module.js';
import type { Dictionary } from '../words/dictionary.js';
import { exchange, type Exchange } from './exchange.js';
import { openLetters, takeTiles, tilesByPreference } from './rack.js';
import { MIN_LENGTH, type Fight } from './types.js';

// The value of each effect, in points of damage to the monster.
const HEALTH = 1.5;
const LOCKED_TILE = 0.4;
const SPOILED_TILE = 0.5;
const LIFE = 1000;

/** A move's value, which is at most its damage unless the monster dies. */
function worth({ damage, healed, hurt, poison, locked, spoiled, outcome }: Exchange): number {
  if (outcome === 'defeated') return LIFE;
  const poisonToCome = (poison * (poison + 1)) / 2;
  const harm = HEALTH * (hurt + poisonToCome) + LOCKED_TILE * locked.length + SPOILED_TILE * spoiled.length;
  return damage - healed - harm - (outcome === 'died' ? LIFE : 0);
}

/** Of these words, which the open letters must spell, the one that does best against what the monster is about to do. */
export function heedfulMove(fight: Fight, words: readonly string[]): MoveInput {
  const preferred = tilesByPreference(fight);
  let best: MoveInput = { action: 'shuffle' };
  let bestWorth = -Infinity;
  for (const move of words.toSorted((one, other) => other.length - one.length)) {
    if (move.length <= bestWorth) break;
    const value = worth(exchange(fight, move, takeTiles(move, fight, preferred)));
    if (value > bestWorth) [best, bestWorth] = [{ move }, value];
  }
  return best;
}

export const commonWords = (fight: Fight, dictionary: Dictionary): string[] =>
  dictionary.wordsIn(openLetters(fight), { tier: 'common', minLength: MIN_LENGTH });
