// Word battle: `master` against a player of the longest word, and how much the seat matters between equals.
// Usage: npm run bench:battle -- [--games 2000] [--language en|ru] [--variant balanced|classic] [--only master|seats]
import { parseArgs } from 'node:util';
import { LEVELS, type Seen } from '../../src/games/module.js';
import { wordBattle } from '../../src/games/word-battle/index.js';
import { chooseLongest } from '../../src/games/word-battle/longest.js';
import { MASTER_TIER } from '../../src/games/word-battle/master/candidates.js';
import { type BattleOptions, type BattleState, MAX_LENGTH, VARIANTS } from '../../src/games/word-battle/types.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import {
  choiceFlag,
  computer,
  countFlag,
  cpuMs,
  describeScore,
  match,
  type Player,
  report,
  shareOf,
} from './playout.js';

const MASTER_TARGET = 0.65;
const SEAT_TOLERANCE = 0.05;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '2000' },
    language: { type: 'string' },
    variant: { type: 'string' },
    only: { type: 'string' },
  },
});
const games = countFlag('games', values.games);
const parts = choiceFlag('only', values.only, ['master', 'seats']);
const dictionaries = openDictionaries(loadDictionaries());

const longestWord: Player = {
  level: null,
  choose: (seen, seat, tools) =>
    chooseLongest(seen as Seen<BattleOptions, BattleState>, seat, { tier: MASTER_TIER }, MAX_LENGTH, tools),
};

for (const language of choiceFlag('language', values.language, Object.keys(dictionaries))) {
  for (const variant of choiceFlag('variant', values.variant, VARIANTS)) {
    const arena = { rules: wordBattle, options: { language, variant }, dictionaries };

    if (parts.includes('master')) {
      let [thinking, moves] = [0, 0];
      const master: Player = {
        level: 'master',
        choose(seen, seat, tools) {
          const start = cpuMs();
          const input = computer(wordBattle, 'master').choose(seen, seat, tools);
          thinking += cpuMs() - start;
          moves++;
          return input;
        },
      };
      const score = match(arena, [master, longestWord], games);
      const speed = `${(thinking / moves).toFixed(1)} ms a move`;
      const line = `${language} ${variant}: master against the longest word ${describeScore(score)}, ${speed}`;
      report(line, shareOf(score) >= MASTER_TARGET);
    }

    if (parts.includes('seats') && variant === 'balanced') {
      for (const level of LEVELS) {
        const player = computer(wordBattle, level);
        const score = match(arena, [player, player], games, 'fixed');
        const line = `${language} ${variant}: seat 0 of two ${level} players ${describeScore(score)}`;
        report(line, Math.abs(shareOf(score) - 0.5) <= SEAT_TOLERANCE);
      }
    }
  }
}
