import type { Level, MoveInput, Seat, Seen, Tools } from '../module.js';
import { chooseAsHard } from './hard.js';
import { chooseLongest } from './longest.js';
import { chooseAsMaster } from './master/choose.js';
import type { BattleOptions, BattleState } from './types.js';

const LONGEST_FOR = { easy: 4, medium: 6 } as const;

export function chooseMove(seen: Seen<BattleOptions, BattleState>, seat: Seat, level: Level, tools: Tools): MoveInput {
  if (level === 'master') return chooseAsMaster(seen, seat, tools);
  if (level === 'hard') return chooseAsHard(seen, seat, tools);
  return chooseLongest(seen, seat, 'common', LONGEST_FOR[level], tools);
}
