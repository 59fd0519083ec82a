import type { Schema } from '../../contract/index.js';
import type { GameModule, Seen, Table, Tools } from '../../games/module.js';
import { createRandom, watching } from '../../games/random.js';
import { Refusal } from '../../games/refusal.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import { levelOf } from './computers.js';
import { seedFor, tableOf, type Game, type Options } from './game.js';
import { startingTable } from './set-position.js';

type AnyTable = Table<Options, unknown>;

/** Plays the game's own moves again on `from`, up to `count` of them, each with the chance that it had. */
export function playedAgain(
  game: Game,
  module: GameModule,
  from: AnyTable,
  count: number,
  dictionaries: Dictionaries,
): AnyTable {
  return game.moves.slice(from.moves.length, count).reduce((table, recorded) => {
    const { seat, move, action } = recorded;
    const random = createRandom(seedFor({ seed: game.seed, moves: table.moves }, 'deal'));
    const { position } = module.play(table, { seat, move, action }, { random, dictionaries });
    return { ...table, position, moves: [...table.moves, recorded] };
  }, from);
}

/** The table that these moves give from a new start. With other dice they may not be legal, and there is none. */
export function playedAfresh(
  module: GameModule,
  { options, moves, seatCount }: Pick<Seen<unknown, unknown>, 'options' | 'moves' | 'seatCount'>,
  tools: Tools,
): AnyTable | undefined {
  const request = { options: options as Options, moves: moves.map(({ move, action }) => (move ?? action)!) };
  try {
    return startingTable(module, request, Array<null>(seatCount).fill(null), tools);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Whether a board game's start or any of its moves draws on chance, so that the moves alone do not give the game. */
export function drawsOnChance(module: GameModule, game: Schema<'Game'>, dictionaries: Dictionaries): boolean {
  let hasDrawn = false;
  const random = watching(createRandom(''), () => (hasDrawn = true));
  playedAfresh(module, { ...game, seatCount: game.players.length }, { random, dictionaries });
  return hasDrawn;
}

/** A board game's table before each move, and after the last. */
export function tablesOf(game: Game, module: GameModule, dictionaries: Dictionaries): AnyTable[] {
  const { board } = module;
  if (board?.undo) {
    const tables = [tableOf(game)];
    for (let table = tables[0]!; table.moves.length > 0; tables.unshift(table))
      table = { ...table, position: board.undo(table), moves: table.moves.slice(0, -1) };
    return tables;
  }
  const tables: AnyTable[] = [];
  for (let count = 0; count <= game.moves.length; count++) {
    const before = count > game.setMoves && tables.at(-1);
    tables.push(
      before ? playedAgain(game, module, before, count, dictionaries) : tableAfter(game, module, count, dictionaries),
    );
  }
  return tables;
}

/** A board game as it stood after so many moves. */
export function tableAfter(game: Game, module: GameModule, count: number, dictionaries: Dictionaries): AnyTable {
  if (module.board?.undo) return tablesOf(game, module, dictionaries)[count]!;
  const { options, players, seed, setMoves } = game;
  const moves = game.moves.slice(0, Math.min(count, setMoves)).map(({ move }) => move!);
  const levels = players.map((player) => levelOf(module, options, player));
  const start = startingTable(module, { options, moves }, levels, {
    random: createRandom(`${seed}:start`),
    dictionaries,
  });
  return playedAgain(game, module, start, count, dictionaries);
}
