import type { Ability, Location, Step } from './types.js';

const strike = (damage: number): Step => ({ ability: 'strike', amount: 0, damage });
const use = (ability: Ability, amount: number, damage = 0): Step => ({ ability, amount, damage });
const foilable = (step: Step): Step => ({ ...step, foilable: true });

/** From the easiest to the hardest. After a change, run `npm run bench:quest`. */
export const LOCATIONS: Readonly<Record<string, Location>> = {
  // Plain blows, and the first that a letter can stop.
  meadow: {
    health: 26,
    rest: 4,
    monsters: [
      { id: 'slime', health: 8, steps: [strike(2), strike(3)] },
      { id: 'snail', health: 12, steps: [use('armour', 4, 2), strike(3)] },
      { id: 'bee', health: 12, steps: [foilable(strike(6)), strike(2)] },
      { id: 'boar', health: 20, steps: [strike(3), foilable(strike(8)), strike(4)] },
    ],
  },
  // Slow harm: poison builds up and letters rot.
  swamp: {
    health: 30,
    rest: 5,
    monsters: [
      { id: 'frog', health: 13, steps: [foilable(use('poison', 3)), strike(3)] },
      { id: 'toadstool', health: 14, steps: [use('spoil', 5, 1), use('poison', 2)] },
      { id: 'snake', health: 16, steps: [foilable(use('poison', 4)), strike(2), use('spoil', 3, 2)] },
      {
        id: 'witch',
        health: 24,
        steps: [use('spoil', 5, 2), foilable(use('poison', 4)), foilable(use('heal', 6)), strike(4)],
      },
    ],
  },
  // Armour: short words bounce off.
  mine: {
    health: 30,
    rest: 5,
    monsters: [
      { id: 'bat', health: 15, steps: [strike(3), foilable(use('heal', 4, 4))] },
      { id: 'beetle', health: 16, steps: [use('armour', 5, 3), use('armour', 6, 2), strike(4)] },
      { id: 'golem', health: 20, steps: [use('armour', 6, 3), foilable(strike(8)), use('armour', 5, 3)] },
      { id: 'troll', health: 28, steps: [use('armour', 6, 3), foilable(strike(10)), use('armour', 7, 2), strike(4)] },
    ],
  },
  // Few letters to play with, against monsters that mend.
  glacier: {
    health: 30,
    rest: 5,
    monsters: [
      { id: 'penguin', health: 16, steps: [use('lock', 4, 3), strike(4)] },
      { id: 'snowman', health: 20, steps: [use('lock', 5, 3), foilable(use('heal', 7)), strike(4)] },
      { id: 'wolf', health: 20, steps: [foilable(strike(9)), use('lock', 5, 4)] },
      { id: 'yeti', health: 32, steps: [use('lock', 7, 4), foilable(strike(10)), use('heal', 4, 3)] },
    ],
  },
  // The longest word is often the wrong one.
  tower: {
    health: 36,
    rest: 5,
    monsters: [
      { id: 'ghost', health: 22, steps: [use('mirror', 7, 2), use('lock', 4, 4)] },
      { id: 'skeleton', health: 24, steps: [use('armour', 6, 4), foilable(strike(8)), use('spoil', 4, 3)] },
      { id: 'mirror', health: 24, steps: [use('mirror', 6, 2), strike(4), use('mirror', 7, 3)] },
      {
        id: 'dragon',
        health: 36,
        steps: [foilable(strike(10)), use('mirror', 7, 3), use('armour', 6, 4), use('spoil', 4, 4)],
      },
    ],
  },
};

export const DEFAULT_LOCATION = 'meadow';
