import { emptyCells } from '../../board/cells.js';
import { movesUsed, type Puzzle } from '../../puzzle.js';
import { engineFor, type SeenGomoku } from '../thinking.js';

/** In positions, and never in time, so that every solver meets the same defence. */
const LIMITS = { choosing: 60_000, byThreats: 20_000, byAnyMove: 300_000, inAll: 700_000 };
/** A defence that lasts this many moves longer than the puzzle allows is as good as one that holds. */
const OVERTIME = 2;

/** The move after which the solver needs the most moves to win. Among equals, the one that the search prefers. */
export function longestDefence(seen: SeenGomoku, puzzle: Puzzle): number {
  const engine = engineFor(seen);
  let best = engine.search({ positions: LIMITS.choosing })[0]!.cell;
  if (engine.makesFive(best)) return best;

  let spent = 0;
  function losesWithin(cell: number, count: number): boolean {
    engine.play(cell);
    const loses = (['threats', 'any'] as const).some((by) => {
      const positions = by === 'threats' ? LIMITS.byThreats : LIMITS.byAnyMove;
      const verdict = engine.winWithin(count, by, { positions });
      spent += engine.positionsSearched;
      return typeof verdict === 'object';
    });
    engine.undo();
    return loses;
  }

  const untried = emptyCells(seen.state.rows.join('')).filter((cell) => cell !== best);
  const due = Math.max(1, puzzle.winIn - movesUsed(puzzle, seen.moves.length));
  for (let count = 1; count < due + OVERTIME && spent < LIMITS.inAll; count++) {
    if (!losesWithin(best, count)) continue;
    while (untried.length > 0 && spent < LIMITS.inAll && losesWithin(untried.at(-1)!, count)) untried.pop();
    if (untried.length === 0 || spent >= LIMITS.inAll) break;
    best = untried.pop()!;
  }
  return best;
}
