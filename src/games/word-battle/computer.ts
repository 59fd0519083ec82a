import type { Level, Seat, Seen, Tools } from '../module.js';
import { dictionaryOf } from '../words/dictionary.js';
import { chooseAsHard } from './hard.js';
import { commonWords } from './lexicon.js';
import { chooseLongest } from './longest.js';
import { chooseAsMaster } from './master/choose.js';
import type { BattleInput, BattleOptions, BattleState } from './types.js';

const LONGEST_FOR = { easy: 4, medium: 6 } as const;

export function chooseMove(
  seen: Seen<BattleOptions, BattleState>,
  seat: Seat,
  level: Level,
  tools: Tools,
): BattleInput {
  if (level === 'master') return chooseAsMaster(seen, seat, tools);
  if (level === 'hard') return chooseAsHard(seen, seat, tools);
  const { index } = dictionaryOf(tools.dictionaries, seen.options.language);
  return chooseLongest(seen, seat, commonWords(index), LONGEST_FOR[level], tools);
}
