import { seatOnTurn, type BoardState } from '../board/board-rules.js';
import { cellNumber } from '../board/cells.js';
import type { PlayedMove, Seat, Seen, ThinkingTools } from '../module.js';
import { Engine, type Limit } from './engine/engine.js';
import type { GomokuOptions } from './options.js';

export type SeenGomoku = Seen<GomokuOptions, BoardState>;

export interface Game {
  options: GomokuOptions;
  moves: readonly PlayedMove[];
}

/** Positions searched per millisecond in a seeded game: a little less than a modest server searches. */
export const POSITIONS_A_MS = 600;
/** For a player that does not search. */
export const NO_TABLE_BITS = 4;

/** Made on first use. */
let madeEngine: Engine | undefined;

export const cellsPlayed = ({ options, moves }: Game): number[] =>
  moves.map(({ move }) => cellNumber(move!, options.size));

const threadEngine = (): Engine => (madeEngine ??= new Engine());

/** This thread's engine, after these moves, with no memory of earlier searches. */
export function engineAfter(options: GomokuOptions, cells: readonly number[], tableBits?: number): Engine {
  const engine = threadEngine();
  engine.forget(tableBits);
  engine.setUp(options, cells);
  return engine;
}

export const engineFor = (game: Game, tableBits?: number): Engine =>
  engineAfter(game.options, cellsPlayed(game), tableBits);

/** The same with what it still knows, which often includes the search for this game's last move. */
export function rememberingEngineFor(game: Game): Engine {
  const engine = threadEngine();
  engine.remember();
  engine.setUp(game.options, cellsPlayed(game));
  return engine;
}

/** The most of the thinking time that a look for a long chain of fours may take. */
const CHAIN_SHARE = 0.3;

/** A win by fours of any length: for the side to move or, if that faces a four, for the other. */
export function winByFours(
  engine: Engine,
  { moves }: Game,
  { thinkMs }: ThinkingTools,
): { seat: Seat; line: number[] } | undefined {
  for (const seat of [seatOnTurn(moves.length), seatOnTurn(moves.length + 1)]) {
    const line = engine.proveByFours(seat, { positions: CHAIN_SHARE * thinkMs * POSITIONS_A_MS });
    if (line) return { seat, line };
  }
  return undefined;
}

/** Starts the thinking time. The result gives the limit for a step that must end when `share` of that time is gone. */
export function startThinking({ now, thinkMs, repeatable }: ThinkingTools): (share: number) => Limit {
  const startedAt = now();
  let shareGiven = 0;
  return (share) => {
    const added = share - shareGiven;
    shareGiven = share;
    if (repeatable) return { positions: Math.max(1, added * thinkMs * POSITIONS_A_MS) };
    return { ms: startedAt + share * thinkMs - now(), now };
  };
}
