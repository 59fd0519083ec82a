import { seatOnTurn } from '../../board/board-rules.js';
import type { Seat, Viewing } from '../../module.js';
import type { Note } from '../../scene.js';
import { engineFor, type Game } from '../thinking.js';

/** The task: `seat` is to move after `stones` moves, and wins in `winIn` of its own, the five included. */
export interface Puzzle {
  seat: Seat;
  winIn: number;
  stones: number;
}

/** A few milliseconds, since it runs where moves are applied. */
const VERDICT = { positions: 4000, tableBits: 16 };
/** Log-odds that are well short of any win that the search has in sight. */
const STILL_WINNING = 2;

export const movesUsed = ({ stones }: Puzzle, moveCount: number): number => Math.ceil((moveCount - stones) / 2);

/** A longer win counts too, so a solver who is out of moves may go on for as long as they are still winning. */
export function hasLostTheWin(puzzle: Puzzle, game: Game): boolean {
  const count = game.moves.length;
  if (seatOnTurn(count) === puzzle.seat || movesUsed(puzzle, count) < puzzle.winIn) return false;
  const engine = engineFor(game, VERDICT.tableBits);
  const [defence] = engine.search(VERDICT, { thorough: true });
  return defence !== undefined && engine.logOdds(-defence.score) < STILL_WINNING;
}

export function taskNote(puzzle: Puzzle, moveCount: number, { finished }: Viewing): Note {
  const left = puzzle.winIn - movesUsed(puzzle, moveCount);
  const key = finished || left === puzzle.winIn ? 'puzzle.task' : 'puzzle.left';
  const values = { side: puzzle.seat === 0 ? 'black' : 'white', count: puzzle.winIn, left: Math.max(0, left) };
  return { kind: 'note', id: 'task', text: { key, values } };
}
