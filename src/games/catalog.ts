import { gomoku } from './gomoku/index.js';
import type { Rules } from './rules.js';
import { ticTacToe } from './tic-tac-toe/index.js';
import { wordBattle } from './word-battle/index.js';
import { wordBuilder } from './word-builder/index.js';

export const CATALOG: readonly Rules[] = [ticTacToe, gomoku, wordBuilder, wordBattle];

const BY_TYPE = new Map(CATALOG.map((rules) => [rules.type, rules]));

export function rulesOf(type: string): Rules {
  const rules = BY_TYPE.get(type);
  if (!rules) throw new Error(`The catalog has no game called ${type}.`);
  return rules;
}
