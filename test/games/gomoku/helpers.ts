import { readFileSync } from 'node:fs';
import { playOn, replay, seenOf, toolsFor } from '../../../scripts/engine/replay.js';
import { cellName, emptyCells } from '../../../src/games/board/cells.js';
import { gomoku } from '../../../src/games/gomoku/index.js';

export { namesInPos, parsePos } from '../../../scripts/engine/pos.js';
export { playOn, replay, seenOf, toolsFor };

export const FREESTYLE = { size: 15, variant: 'freestyle' } as const;
export const STANDARD = { size: 15, variant: 'standard' } as const;
export const RENJU = { size: 15, variant: 'renju' } as const;

export const fixtureRows = (name) =>
  readFileSync(`test/fixtures/gomoku/${name}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Far from the middle and from one another. */
const IDLE = ['a1', 'o1', 'a15', 'o15', 'f1', 'j15', 'a6', 'o10', 'k1', 'e15', 'a11', 'o5'];

/** A 15×15 game with these stones, and idle ones to give `seat` the move. */
export function withStones(options, black, white, seat) {
  const sides = [black, white].map((names) => names.split(' ').filter(Boolean));
  const idle = [...IDLE];
  while (sides[0].length !== sides[1].length + seat)
    sides[sides[0].length < sides[1].length + seat ? 0 : 1].push(idle.shift());
  return replay(options, sides[0].flatMap((name, index) => [name, sides[1][index]]).filter(Boolean));
}

export function legalMoves(table) {
  const closed = gomoku.turn(table) === 0 ? (table.position.forbidden ?? []) : [];
  return emptyCells(table.position.cells)
    .map((cell) => cellName(cell, table.options.size))
    .filter((name) => !closed.includes(name));
}

/** Up to `count` random moves that do not end the game, within `width` cells of the top left corner. */
export function randomTable(options, count, random, width = options.size) {
  let table = replay(options, []);
  const cells = emptyCells(table.position.cells).filter(
    (cell) => cell % options.size < width && cell < width * options.size,
  );
  for (const cell of random.shuffled(cells)) {
    const name = cellName(cell, options.size);
    if (table.moves.length === count) break;
    if (gomoku.turn(table) === 0 && table.position.forbidden?.includes(name)) continue;
    const next = playOn(table, [name]);
    if (!gomoku.ending(next)) table = next;
  }
  return table;
}

export const choose = (table, level, seed = 'test', thinkMs = 10) =>
  gomoku.choose(seenOf(table), gomoku.turn(table), level, toolsFor(seed, thinkMs, true)).move;

export const analyse = (table, thinkMs = 50) => gomoku.board.analyse(seenOf(table), toolsFor('test', thinkMs, true));
