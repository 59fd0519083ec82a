import type { BoardState } from '../board/board-rules.js';
import { cellNumber } from '../board/cells.js';
import type { Seen, ThinkingTools } from '../module.js';
import { Engine, type Limit } from './engine/engine.js';
import type { GomokuOptions } from './options.js';

export type SeenGomoku = Seen<GomokuOptions, BoardState>;

/** What a millisecond is worth in a seeded game: a little less than a modest server searches. */
const POSITIONS_A_MS = 800;

/** Made on first use, so a thread that only applies the rules never pays for it. */
let threadEngine: Engine | undefined;

/** This thread's engine, on the game's position, with no memory of earlier searches. */
export function engineFor({ options, moves }: SeenGomoku, tableBits?: number): Engine {
  threadEngine ??= new Engine();
  threadEngine.forget(tableBits);
  threadEngine.setUp(
    options,
    moves.map(({ move }) => cellNumber(move!, options.size)),
  );
  return threadEngine;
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
