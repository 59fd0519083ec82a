import type { GameModule, Level, Table, Tools } from '../../games/module.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import type { Options } from './game.js';
import { resolveOptions } from './options.js';
import { inOwnNotation, readMoveList, type Notation } from './records/read-move-list.js';
import { readRecord } from './records/read-record.js';
import { MAX_MOVES, type GameRecord } from './records/record.js';

export interface PositionRequest {
  options?: Options;
  moves?: string | readonly string[];
  record?: string;
  notation?: Notation;
}

type SetTable = Table<Options, unknown>;

interface SetMoves extends GameRecord {
  pointerTo(index: number): string;
}

function readSetMoves(module: GameModule, { moves, record, notation }: PositionRequest): SetMoves | undefined {
  if (moves === undefined && record === undefined) return undefined;
  const pointer = record === undefined ? '/moves' : '/record';
  if (!module.board) throw invalidField(pointer, 'can be set only in a board game.');
  if (moves !== undefined && record !== undefined) throw invalidField(pointer, 'cannot be sent together with "moves".');
  if (typeof moves === 'object') {
    return { moves: moves.map((move) => inOwnNotation(move, notation)), pointerTo: (index) => `${pointer}/${index}` };
  }
  const reading = { pointer, notation, splitMoves: module.board.splitMoves, actions: module.actions };
  const read = moves === undefined ? readRecord(record!, reading) : { moves: readMoveList(moves, reading) };
  if (read.moves.length > MAX_MOVES) throw invalidField(pointer, `has more than ${MAX_MOVES} moves.`);
  return { ...read, pointerTo: () => pointer };
}

/** A game that has the options `size` and `variant` takes them from the record, unless the request gives them. */
function optionsWith(module: GameModule, given: Options, { size, variant }: GameRecord): Options {
  const options: Record<string, unknown> = { ...given };
  for (const spec of module.options.filter(({ name }) => options[name] === undefined)) {
    if (spec.name === 'size' && size) {
      const { minimum = 1, maximum = Infinity } = spec;
      if (size.columns !== size.rows || size.rows < minimum || size.rows > maximum) {
        const board = `${size.columns} by ${size.rows}`;
        throw invalidField('/record', `has a board of ${board}. It must be square, from ${minimum} to ${maximum}.`);
      }
      options.size = size.rows;
    }
    if (spec.name === 'variant' && variant) {
      if (!spec.values?.includes(variant)) {
        throw invalidField('/record', `has the rules of ${variant}. Choose other rules with the option "variant".`);
      }
      options.variant = variant;
    }
  }
  return options as Options;
}

/** A game whose board has one size must not take the record of some other game. */
function requireSameBoard(module: GameModule, table: SetTable, { size }: GameRecord): void {
  if (!size || module.options.some(({ name }) => name === 'size')) return;
  const seen = { ...table, state: module.view(table, null, false) };
  const grid = module
    .scene(seen, { viewer: null, turn: null, toMove: [], finished: false })
    .parts.find((part) => part.kind === 'grid');
  if (grid?.rows.length !== size.rows || grid.rows[0]!.length !== size.columns) {
    throw invalidField('/record', `has a board of ${size.columns} by ${size.rows}, which ${module.type} does not.`);
  }
}

/** The table after as many of the moves as the game can play at once. Halving finds the first that it cannot. */
function playAtOnce(module: GameModule, start: SetTable, moves: readonly string[]): SetTable {
  const { board } = module;
  if (!board?.playAll) return start;
  let reached = start;
  let [legal, illegal] = [0, moves.length + 1];
  for (let count = moves.length; count > legal; count = Math.floor((legal + illegal) / 2)) {
    const table = board.playAll(start, moves.slice(0, count)) as SetTable | null;
    if (table) [reached, legal] = [table, count];
    else illegal = count;
  }
  return reached;
}

function playSetMoves(module: GameModule, start: SetTable, set: SetMoves, mayFoul: boolean, tools: Tools): SetTable {
  let table = playAtOnce(module, start, set.moves);
  for (let index = table.moves.length; index < set.moves.length; index++) {
    const pointer = set.pointerTo(index);
    if (module.ending(table)) throw invalidField(pointer, `goes on after the game has ended, at move ${index}.`);
    const input = { seat: module.turn?.(table) ?? index % table.seatCount, move: set.moves[index]! };
    try {
      const foul = mayFoul && index === set.moves.length - 1 ? module.board?.playFoul?.(table, input.move) : null;
      const { position, move } = foul ?? module.play(table, input, tools);
      table = { ...table, position, moves: [...table.moves, move] };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const errors = [{ pointer, detail: error.message }];
      throw new Refusal(error.code, `Move ${index + 1}: ${error.message}`, { ...error.facts, errors });
    }
  }
  return table;
}

/**
 * The table that a request asks for, with its options resolved. `computers` has each seat's level, or `null` for a
 * person. An illegal move is refused with its own code and its place.
 */
export function startingTable(
  module: GameModule,
  request: PositionRequest,
  computers: readonly (Level | null)[],
  tools: Tools,
): SetTable {
  const set = readSetMoves(module, request);
  const given = set ? optionsWith(module, request.options ?? {}, set) : request.options;
  const options = resolveOptions(module, given, tools.dictionaries);
  const position = module.start(options, computers, tools);
  const start = { options, position, moves: [], seatCount: computers.length, left: [] };
  if (!set) return start;
  requireSameBoard(module, start, set);
  return playSetMoves(module, start, set, request.record !== undefined, tools);
}
