import { seatOnTurn } from '../../board/board-rules.js';
import { cellName } from '../../board/cells.js';
import type { FoundPuzzle, Puzzles } from '../../puzzle.js';
import type { Random } from '../../random.js';
import type { Engine } from '../engine/engine.js';
import { glanceMove } from '../glance.js';
import type { GomokuOptions } from '../options.js';
import { gomokuRules, type GomokuPosition, type GomokuState } from '../rules.js';
import { cellsPlayed, engineAfter, NO_TABLE_BITS } from '../thinking.js';
import { composePuzzle, PUZZLE_OPTIONS } from './compose.js';
import { identityOf } from './identity.js';

/** In positions, for each question about a player's own game. */
const LIMITS = { finding: 3000, checking: 30_000, inAll: 150_000 };
const LONGEST_MISSED = 4;
const GLANCES = 3;
/** By the number of moves that the win takes, from one. */
const RATINGS = [700, 1100, 1450, 1750, 2000, 2200];
/** For a first move that a player who does not read ahead overlooks, or against one that they see. */
const HIDDEN = 100;

function found(options: GomokuOptions, cells: number[], winIn: number, random: Random): FoundPuzzle<GomokuOptions> {
  const glanceWins = (): boolean => {
    const cell = glanceMove(options, cells, 'attentive', random);
    return winIn === 1 || stillWins(engineAfter(options, cells, NO_TABLE_BITS), cell, winIn - 1);
  };
  return {
    options,
    moves: cells.map((cell) => cellName(cell, options.size)),
    winIn,
    rating: RATINGS[winIn - 1]! + (Array.from({ length: GLANCES }).some(glanceWins) ? -HIDDEN : HIDDEN),
    identity: identityOf(cells, options.size),
  };
}

/** Whether the move wins at once, or a short search sees every defence to it lose. */
function stillWins(engine: Engine, cell: number, movesLeft: number): boolean {
  if (engine.makesFive(cell)) return true;
  engine.play(cell);
  engine.forget(14);
  const [defence] = engine.search({ positions: 1500 * movesLeft }, { thorough: true });
  return defence !== undefined && defence.score < 0 && engine.isDecisive(defence.score);
}

export const puzzles: Puzzles<GomokuOptions, GomokuPosition, GomokuState> = {
  compose(rating, { random }) {
    const winIn = Math.max(2, 1 + RATINGS.findLastIndex((each) => each <= rating + HIDDEN));
    const cells = composePuzzle(winIn, random);
    return cells ? found(PUZZLE_OPTIONS, cells, winIn, random) : null;
  },

  missedWin(seen, seat, { random }) {
    const { options } = seen;
    if (options.variant !== 'freestyle' || options.opening) return null;
    const cells = cellsPlayed(seen);
    let spent = 0;
    for (let count = cells.length - 1; count > 0 && spent < LIMITS.inAll; count--) {
      if (seatOnTurn(count) !== seat) continue;
      const engine = engineAfter(options, cells.slice(0, count), NO_TABLE_BITS);
      for (let winIn = 1; winIn <= LONGEST_MISSED; winIn++) {
        const verdict = engine.winWithin(winIn, 'threats', { positions: LIMITS.finding });
        spent += engine.positionsSearched;
        if (verdict === 'none') continue;
        if (verdict === 'unknown') break;
        spent += LIMITS.checking;
        if (stillWins(engine, cells[count]!, LIMITS.checking / 1500)) break;
        return found(options, cells.slice(0, count), winIn, random);
      }
    }
    return null;
  },

  begin({ options, moves, winIn }, tools) {
    const empty = { options, position: gomokuRules.start(options, [], tools), moves: [], seatCount: 2, left: [] };
    const table = gomokuRules.board!.playAll!(empty, moves)!;
    const puzzle = { seat: seatOnTurn(moves.length), winIn, stones: moves.length };
    return { options, position: { ...table.position, puzzle }, moves: table.moves };
  },
};
