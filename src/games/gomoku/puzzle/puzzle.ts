import { seatOnTurn } from '../../board/board-rules.js';
import { movesUsed, type Puzzle } from '../../puzzle.js';
import { engineFor, type Game } from '../thinking.js';

/** A few milliseconds, since it runs where moves are applied. */
const VERDICT = { positions: 4000, tableBits: 16 };
/** Log-odds that are well short of any win that the search has in sight. */
const STILL_WINNING = 2;

/** A longer win counts too, so a solver who is out of moves may go on for as long as they are still winning. */
export function hasLostTheWin(puzzle: Puzzle, game: Game): boolean {
  const count = game.moves.length;
  if (seatOnTurn(count) === puzzle.seat || movesUsed(puzzle, count) < puzzle.winIn) return false;
  const engine = engineFor(game, VERDICT.tableBits);
  const [defence] = engine.search(VERDICT, { thorough: true });
  return defence !== undefined && engine.logOdds(-defence.score) < STILL_WINNING;
}
