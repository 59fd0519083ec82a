import { gomoku, type GomokuOptions } from '../../src/games/gomoku/index.js';
import type { GomokuState, GomokuTable } from '../../src/games/gomoku/rules.js';
import type { Seat, Seen, ThinkingTools } from '../../src/games/module.js';
import { createRandom } from '../../src/games/random.js';

/** Gomoku needs no dictionaries. */
export function toolsFor(seed: string, thinkMs: number, repeatable: boolean): ThinkingTools {
  return { random: createRandom(seed), now: () => performance.now(), thinkMs, repeatable, dictionaries: {} };
}

const UNUSED_TOOLS = toolsFor('', 0, true);

/** Plays on by the service's rules, which throw at an illegal move. */
export function playOn(start: GomokuTable, names: readonly string[]): GomokuTable {
  return names.reduce((table, name) => {
    if (gomoku.ending(table)) throw new Error(`The game is over before ${name}.`);
    const { position, move } = gomoku.play(table, { seat: gomoku.turn!(table), move: name }, UNUSED_TOOLS);
    return { ...table, position, moves: [...table.moves, move] };
  }, start);
}

export function replay(options: GomokuOptions, names: readonly string[]): GomokuTable {
  const position = gomoku.start(options, [null, null], UNUSED_TOOLS);
  return playOn({ options, position, moves: [], seatCount: 2, left: [] }, names);
}

export function seenOf(table: GomokuTable): Seen<GomokuOptions, GomokuState> {
  const { position: _position, ...open } = table;
  return { ...open, state: gomoku.view(table, null, false) };
}

/** `null` after a draw, and `undefined` while the game goes on. */
export function winnerOf(table: GomokuTable): Seat | null | undefined {
  const ending = gomoku.ending(table);
  return ending && 'winner' in ending ? ending.winner : undefined;
}
