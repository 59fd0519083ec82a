import { invalidField, Refusal } from '../games/refusal.js';
import type { GameModule, Table, Tools } from '../games/module.js';
import { tidyTyped } from '../games/typed-text.js';
import type { Options } from './game.js';

const POS_CELL = /[a-z]\d+/g;

function cellsOfPos(pos: string): string[] {
  const text = tidyTyped(pos);
  if (!/^[\s,;]*$/.test(text.replace(POS_CELL, ''))) {
    throw invalidField('/moves', 'must be a list of cells, or cells run together such as "h8i9h9".');
  }
  return text.match(POS_CELL) ?? [];
}

/** The table after the moves that a request sets. An illegal one is refused with its own code and its place. */
export function playSetMoves(
  rules: GameModule,
  start: Table<Options, unknown>,
  given: string | readonly string[],
  tools: Tools,
): Table<Options, unknown> {
  if (!rules.board) throw invalidField('/moves', 'can be set only in a board game.');
  let table = start;
  for (const [index, typed] of (typeof given === 'string' ? cellsOfPos(given) : given).entries()) {
    const pointer = typeof given === 'string' ? '/moves' : `/moves/${index}`;
    if (rules.ending(table)) throw invalidField(pointer, `goes on after the game has ended, at move ${index}.`);
    try {
      const { position, move } = rules.play(table, { move: typed }, tools);
      table = { options: table.options, position, moves: [...table.moves, move] };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const errors = [{ pointer, detail: error.message }];
      throw new Refusal(error.code, `Move ${index + 1}: ${error.message}`, { ...error.facts, errors });
    }
  }
  return table;
}
