import type { Fight, Outcome } from './types.js';

/** The deterministic result of a move and the monster's reply. */
export interface Exchange {
  damage: number;
  hurt: number;
  healed: number;
  poison: number;
  locked: number[];
  spoiled: number[];
  outcome: Outcome;
}

/** `used` are the word's tiles. A shuffle is the empty word. */
export function exchange(fight: Fight, word: string, used: readonly number[]): Exchange {
  const { monster, intent } = fight;
  const foiled = intent.foil !== null && word.includes(intent.foil);
  const ability = foiled ? null : intent.ability;
  const blocked = ability === 'armour' && word !== '' && word.length < intent.amount;
  const damage = blocked ? 0 : used.filter((tile) => !fight.spoiled.includes(tile)).length;
  if (damage >= monster.health) {
    return { damage, hurt: 0, healed: 0, poison: 0, locked: [], spoiled: [], outcome: 'defeated' };
  }

  const reflected = ability === 'mirror' && word.length > intent.amount;
  const hurt = fight.poison + (foiled ? 0 : intent.damage) + (reflected ? damage : 0);
  const unused = (tiles: readonly number[]): number[] => tiles.filter((tile) => !used.includes(tile));
  const outcomes: [boolean, Outcome][] = [
    [hurt >= fight.health, 'died'],
    [foiled, 'foiled'],
    [blocked, 'blocked'],
    [reflected, 'reflected'],
  ];
  return {
    damage,
    hurt,
    healed: ability === 'heal' ? Math.min(intent.amount, monster.maxHealth - monster.health + damage) : 0,
    poison: Math.max(0, fight.poison - 1) + (ability === 'poison' ? intent.amount : 0),
    locked: ability === 'lock' ? unused(intent.tiles) : fight.locked,
    spoiled: unused(ability === 'spoil' ? [...fight.spoiled, ...intent.tiles] : fight.spoiled),
    outcome: outcomes.find(([happened]) => happened)?.[1] ?? 'traded',
  };
}
