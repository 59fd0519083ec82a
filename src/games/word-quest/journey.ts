import type { Random } from '../random.js';
import type { Dictionary } from '../words/dictionary.js';
import type { Exchange } from './exchange.js';
import { announce } from './intent.js';
import { dealRack, refill } from './rack.js';
import type { Location, QuestPosition } from './types.js';

export interface Setting {
  location: Location;
  dictionary: Dictionary;
  random: Random;
}

type Hero = Pick<QuestPosition, 'letters' | 'health' | 'lives'>;

function meet(
  stage: number,
  { letters, health, lives }: Hero,
  { location, dictionary, random }: Setting,
): QuestPosition {
  const { id, health: maxHealth, steps } = location.monsters[stage]!;
  const rack = { letters, locked: [], spoiled: [] };
  const step = random.below(steps.length);
  const intent = announce(steps[step]!, rack, dictionary, random);
  return { ...rack, health, poison: 0, lives, stage, step, monster: { id, health: maxHealth, maxHealth }, intent };
}

export function setOut(lives: number, setting: Setting): QuestPosition {
  const { letters } = dealRack(setting.dictionary, setting.random);
  return meet(0, { letters, health: setting.location.health, lives }, setting);
}

/** The position after an exchange. With no `used` tiles it was a shuffle. */
export function advance(
  before: QuestPosition,
  result: Exchange,
  used: readonly number[],
  setting: Setting,
): QuestPosition {
  const { location, dictionary, random } = setting;
  const { stage, lives } = before;
  const { outcome, poison, locked, spoiled } = result;
  const health = Math.max(0, before.health - result.hurt);
  const monster = { ...before.monster, health: Math.max(0, before.monster.health - result.damage + result.healed) };
  const after = { ...before, health, monster, poison, locked, spoiled };
  if (outcome === 'died') return lives > 1 ? setOut(lives - 1, setting) : { ...after, lives: 0 };
  if (outcome === 'defeated' && stage === location.monsters.length - 1) return after;

  const rack =
    used.length > 0
      ? { locked, spoiled, letters: refill(after, used, dictionary, random) }
      : dealRack(dictionary, random);
  if (outcome === 'defeated') {
    const rested = Math.min(location.health, health + location.rest);
    return meet(stage + 1, { letters: rack.letters, health: rested, lives }, setting);
  }
  const { steps } = location.monsters[stage]!;
  const step = (before.step + 1) % steps.length;
  return { ...after, ...rack, step, intent: announce(steps[step]!, rack, dictionary, random) };
}
