import { battleship } from './battleship/index.js';
import { connectFour } from './connect-four/index.js';
import { gomoku } from './gomoku/index.js';
import { hangman } from './hangman/index.js';
import type { GameModule } from './module.js';
import { reversi } from './reversi/index.js';
import { rockPaperScissors } from './rock-paper-scissors/index.js';
import { ticTacToe } from './tic-tac-toe/index.js';
import { wordBattle } from './word-battle/index.js';
import { wordBuilder } from './word-builder/index.js';
import { wordGuess } from './word-guess/index.js';
import { wordQuest } from './word-quest/index.js';
import { wordRace } from './word-race/index.js';
import { wordSpies } from './word-spies/index.js';

/** Common games that users write too. A user's own takes the place of one of these. */
export const REPLACEABLE_GAMES: readonly GameModule[] = [reversi, battleship, rockPaperScissors, hangman, wordSpies];

export const BUILT_IN_GAMES: readonly GameModule[] = [
  ticTacToe,
  gomoku,
  connectFour,
  wordBuilder,
  wordBattle,
  wordRace,
  wordGuess,
  wordQuest,
  ...REPLACEABLE_GAMES,
];
