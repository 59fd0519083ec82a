import type { Random } from '../random.js';
import type { Dictionary } from '../words/dictionary.js';
import { openLetters, openTiles } from './rack.js';
import type { Intent, Rack, Step } from './types.js';

const FOIL_CHOICES = 6;
/** A blow of this much or more is one weaker or stronger from time to time. */
const UNEVEN_DAMAGE = 3;

/** The awkward letters of the rack, but only those that some short common word can use. */
function foilChoices(rack: Rack, dictionary: Dictionary): string[] {
  const uses = new Map<string, number>();
  for (const word of dictionary.wordsIn(openLetters(rack), { tier: 'common', minLength: 3, maxLength: 5 })) {
    for (const letter of word) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  }
  return [...uses.keys()].sort((one, other) => uses.get(one)! - uses.get(other)!).slice(0, FOIL_CHOICES);
}

/** Settles all that is left to chance in a step, so that the player is shown exactly what will happen. */
export function announce(step: Step, rack: Rack, dictionary: Dictionary, random: Random): Intent {
  const { ability, amount } = step;
  const damage = step.damage + (step.damage >= UNEVEN_DAMAGE ? random.below(3) - 1 : 0);
  const targets =
    ability === 'lock' || ability === 'spoil' ? openTiles(rack).filter((tile) => !rack.spoiled.includes(tile)) : [];
  const tiles = random
    .shuffled(targets)
    .slice(0, amount)
    .sort((one, other) => one - other);
  const foils = step.foilable ? foilChoices(rack, dictionary) : [];
  return { ability, amount, damage, tiles, foil: foils.length > 0 ? random.pick(foils) : null };
}
