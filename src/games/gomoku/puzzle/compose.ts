// Finds a puzzle in games between middling players, so that the position is one that people could have reached.
import { seatOnTurn } from '../../board/board-rules.js';
import type { Random } from '../../random.js';
import { dialMove } from '../dial.js';
import type { Engine } from '../engine/engine.js';
import { DEFAULT_OPTIONS } from '../options.js';
import { engineAfter, NO_TABLE_BITS } from '../thinking.js';

export const PUZZLE_OPTIONS = DEFAULT_OPTIONS;

const STONES = { fewest: 14, most: 44 };
const PLAYERS = { weakest: 0.2, strongest: 0.55 };
/** In positions. A search that needs more leaves the position unused. */
const LIMITS = { finding: 10_000, refuting: 400_000, inAll: 1_500_000 };
const MOST_GAMES = 400;

function playGame(random: Random): number[] {
  const settings = [0, 1].map(() => PLAYERS.weakest + random.next() * (PLAYERS.strongest - PLAYERS.weakest));
  const moves: number[] = [];
  while (moves.length < STONES.most) {
    const cell = dialMove(PUZZLE_OPTIONS, moves, settings[moves.length % 2]!, random);
    if (engineAfter(PUZZLE_OPTIONS, moves, NO_TABLE_BITS).makesFive(cell)) break;
    moves.push(cell);
  }
  return moves;
}

/** A four that must be blocked leaves nothing to find, and neither does a plain open three. */
function isObvious(engine: Engine, moves: readonly number[]): boolean {
  const seat = seatOnTurn(moves.length);
  let openFours = 0;
  for (let cell = 0; cell < PUZZLE_OPTIONS.size ** 2; cell++) {
    if (moves.includes(cell)) continue;
    if (engine.patternsAt(cell, 1 - seat).includes('five')) return true;
    if (engine.patternsAt(cell, seat).includes('open-four')) openFours++;
  }
  return openFours > 1;
}

/** The moves that lead to a position with a win by threats in `winIn` moves, and no win of any kind in fewer. */
export function composePuzzle(winIn: number, random: Random): number[] | undefined {
  let spent = 0;
  for (let game = 0; game < MOST_GAMES && spent < LIMITS.inAll; game++) {
    const moves = playGame(random);
    const engine = engineAfter(PUZZLE_OPTIONS, [], NO_TABLE_BITS);
    const winsWithin = (count: number, by: 'threats' | 'any', positions: number): boolean | undefined => {
      const verdict = engine.winWithin(count, by, { positions });
      spent += engine.positionsSearched;
      return verdict === 'unknown' ? undefined : verdict !== 'none';
    };
    for (let stones = moves.length; stones >= STONES.fewest && spent < LIMITS.inAll; stones--) {
      const position = moves.slice(0, stones);
      engine.setUp(PUZZLE_OPTIONS, position);
      if (engine.evaluate() < 0 || isObvious(engine, position)) continue;
      if (winsWithin(winIn - 1, 'threats', LIMITS.finding) !== false) continue;
      if (winsWithin(winIn, 'threats', LIMITS.finding) && winsWithin(winIn - 1, 'any', LIMITS.refuting) === false) {
        return position;
      }
    }
  }
  return undefined;
}
