import type { BoardPosition } from '../../src/games/board/board-rules.js';
import { gomoku, type GomokuOptions } from '../../src/games/gomoku/index.js';
import type { SeenGomoku } from '../../src/games/gomoku/thinking.js';
import { createRandom } from '../../src/games/random.js';
import type { Table, ThinkingTools } from '../../src/games/module.js';

export type GomokuTable = Table<GomokuOptions, BoardPosition>;

/** Gomoku needs no dictionaries. */
export function toolsFor(seed: string, thinkMs: number, repeatable: boolean): ThinkingTools {
  const tools: Omit<ThinkingTools, 'dictionaries'> = {
    random: createRandom(seed),
    now: () => performance.now(),
    thinkMs,
    repeatable,
  };
  return tools as ThinkingTools;
}

const UNUSED_TOOLS = toolsFor('', 0, true);

/** Plays on by the service's rules, which throw at an illegal move. */
export function playOn(start: GomokuTable, names: readonly string[]): GomokuTable {
  return names.reduce((table, name) => {
    if (gomoku.ending(table)) throw new Error(`The game is over before ${name}.`);
    const { position, move } = gomoku.play(table, { move: name }, UNUSED_TOOLS);
    return { ...table, position, moves: [...table.moves, move] };
  }, start);
}

export function replay(options: GomokuOptions, names: readonly string[]): GomokuTable {
  return playOn({ options, position: gomoku.start(options, [null, null], UNUSED_TOOLS), moves: [] }, names);
}

export function seenOf(table: GomokuTable): SeenGomoku {
  return { options: table.options, moves: table.moves, state: gomoku.view(table, null, false) };
}
