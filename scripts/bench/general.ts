// The general computer against its peers: npm run bench:general -- mcts|grhino|battleship. See docs/computer.md.
import { parseArgs } from 'node:util';
import { teachBuiltIn } from '../../src/core/service/lessons.js';
import { battleship } from '../../src/games/battleship/index.js';
import type { GameModule } from '../../src/games/module.js';
import { reversi } from '../../src/games/reversi/index.js';
import { duel, ownLevel, type Rival } from './general/duel.js';
import { breakthrough, kalah } from './general/games.js';
import { grhino } from './general/grhino.js';
import { hunter } from './general/hunter.js';
import { mctsBot } from './general/mcts-bot.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    ms: { type: 'string', default: '500' },
    seed: { type: 'string', default: '' },
    level: { type: 'string', default: '4' },
    program: { type: 'string', default: '/usr/games/gtp-rhino' },
  },
});
const [games, thinkMs, seed] = [Number(values.games), Number(values.ms), values.seed];

const masterAgainst = (game: GameModule, rival: Rival, opening: number): Promise<void> =>
  duel(game, [ownLevel(game, 'master', thinkMs), rival], { games, opening, seed });

const MATCHES: Record<string, () => Promise<void>> = {
  async mcts() {
    for (const game of [reversi, kalah, breakthrough]) await masterAgainst(game, mctsBot(thinkMs), 2);
  },
  async grhino() {
    const rival = grhino(values.program, Number(values.level));
    await masterAgainst(teachBuiltIn(reversi), rival, 4).finally(rival.close);
  },
  battleship: () => masterAgainst(battleship, hunter, 0),
};

const match = MATCHES[positionals[0] ?? ''];
if (!match) throw new Error(`Name a match: ${Object.keys(MATCHES).join(', ')}.`);
await match();
