import type { GameModule, Table } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import { levelOf } from './computers.js';
import { seedFor, type Game, type Options } from './game.js';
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

/** A board game as it stood after so many moves. */
export function tableAfter(game: Game, module: GameModule, count: number, dictionaries: Dictionaries): AnyTable {
  const { options, players, seed, setMoves } = game;
  const moves = game.moves.slice(0, Math.min(count, setMoves)).map(({ move }) => move!);
  const levels = players.map((player) => levelOf(module, options, player));
  const start = startingTable(module, { options, moves }, levels, {
    random: createRandom(`${seed}:start`),
    dictionaries,
  });
  return playedAgain(game, module, start, count, dictionaries);
}
