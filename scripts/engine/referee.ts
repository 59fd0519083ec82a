import { seatOnTurn } from '../../src/games/board/board-rules.js';
import { EMPTY, MARKS, withMark } from '../../src/games/board/cells.js';
import { runsThrough } from '../../src/games/board/lines.js';
import { type GomokuOptions, runWins } from '../../src/games/gomoku/options.js';
import { forbiddenCells } from '../../src/games/gomoku/renju.js';
import { otherSeat, type Seat } from '../../src/games/module.js';
import { type Contestant, Forfeit } from './contestant.js';

export interface Verdict {
  winner: Seat | null;
  /** Why the loser forfeited, if it did. */
  fault?: string;
  moves: number[];
}

/** Plays one game by the service's own rules. `players` are black and white. */
export async function referee(
  players: readonly [Contestant, Contestant],
  { size, variant }: GomokuOptions,
  opening: readonly number[],
  drawAfter = Infinity,
): Promise<Verdict> {
  for (const player of players) await player.newGame();
  const moves = [...opening];
  let cells = moves.reduce((board, cell, index) => withMark(board, cell, MARKS[index % 2]!), EMPTY.repeat(size * size));

  for (;;) {
    const seat = seatOnTurn(moves.length);
    const forbidden = variant === 'renju' && seat === 0 ? forbiddenCells(cells, size) : [];
    if (moves.length + forbidden.length === cells.length || moves.length >= drawAfter) return { winner: null, moves };
    try {
      const { column, row } = await players[seat].move(moves);
      const cell = row * size + column;
      if (column < 0 || column >= size || cells[cell] !== EMPTY || forbidden.includes(cell)) {
        throw new Forfeit(`${players[seat].command}: illegal move ${column},${row}`);
      }
      moves.push(cell);
      cells = withMark(cells, cell, MARKS[seat]);
      if (runsThrough(cells, size, cell).some((run) => runWins(run.length, seat, variant)))
        return { winner: seat, moves };
    } catch (error) {
      if (error instanceof Forfeit) return { winner: otherSeat(seat), fault: error.message, moves };
      throw error;
    }
  }
}
