import type { Level, MoveInput, Seat, Seen, Tools } from '../rules.js';
import { chooseLongest } from './longest.js';
import { chooseAsMaster } from './master/choose.js';
import { type BattleOptions, type BattleState, MAX_LENGTH } from './types.js';

const LONGEST_FOR = { easy: 4, medium: 6, hard: MAX_LENGTH } as const;

export function chooseMove(seen: Seen<BattleOptions, BattleState>, seat: Seat, level: Level, tools: Tools): MoveInput {
  if (level === 'master') return chooseAsMaster(seen, seat, tools);
  return chooseLongest(seen, seat, 'common', LONGEST_FOR[level], tools);
}
