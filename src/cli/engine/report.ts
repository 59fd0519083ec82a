import { cellName } from '../../games/board/cells.js';
import type { Choice, Engine } from '../../games/gomoku/engine/engine.js';

function scoreOf(engine: Engine, { cell, score }: Choice): string {
  if (engine.makesFive(cell)) return 'win';
  if (engine.isDecisive(score)) return score > 0 ? 'win' : 'loss';
  return String(score);
}

/** What the last search found, as a line that a manager shows in its log. */
export function reportOf(engine: Engine, best: Choice, size: number): string {
  const search = `depth ${Math.round(engine.depthReached)} score ${scoreOf(engine, best)} positions ${engine.positionsSearched}`;
  const line = engine.expectedLine(best.cell).map((cell) => cellName(cell, size));
  return `MESSAGE ${search} line ${line.join(' ')}`;
}
