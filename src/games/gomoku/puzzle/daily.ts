import { seatOnTurn } from '../../board/board-rules.js';
import { cellName } from '../../board/cells.js';
import type { Daily, Seat } from '../../module.js';
import { movesUsed } from '../../puzzle.js';
import type { GomokuOptions } from '../options.js';
import type { GomokuPosition, GomokuTable } from '../rules.js';
import { composePuzzle, PUZZLE_OPTIONS as options } from './compose.js';
import { identityOf } from './identity.js';
import { puzzles } from './puzzles.js';

interface Challenge {
  moves: string[];
  winIn: number;
}

/** From Monday to Sunday. */
const WIN_IN = [2, 3, 4, 4, 5, 6, 7];

function movesToSolve(table: GomokuTable, seat: Seat): number | null {
  const solved = table.position.winningLine && table.moves.at(-1)!.seat === seat;
  return solved ? movesUsed(table.position.puzzle!, table.moves.length) : null;
}

export const daily: Daily<GomokuOptions, GomokuPosition, Challenge> = {
  prepare(_options, weekday, { random }) {
    const winIn = WIN_IN[weekday - 1]!;
    const cells = composePuzzle(winIn, random);
    if (!cells) return null;
    const moves = cells.map((cell) => cellName(cell, options.size));
    return { challenge: { moves, winIn }, identity: identityOf(cells, options.size) };
  },

  begin(_options, { moves, winIn }, tools) {
    const computers = seatOnTurn(moves.length) === 0 ? [null, 'master' as const] : ['master' as const, null];
    const table = puzzles.begin({ options, moves, winIn }, tools);
    return { ...table, moves: [...table.moves], computers };
  },

  value: movesToSolve,
  best: 'fewest',

  share(table, seat) {
    const puzzle = table.position.puzzle!;
    const solvedIn = movesToSolve(table, seat);
    const stones = (seat === 0 ? '⚫' : '⚪').repeat(Math.min(puzzle.winIn, movesUsed(puzzle, table.moves.length)));
    return `${stones}${solvedIn === null ? '❌ X' : `✅ ${solvedIn}`}/${puzzle.winIn}`;
  },
};
