// Simulated people, for games whose levels cannot be told apart by playing each other.
import type { BoardState } from '../../src/games/board/board-rules.js';
import { cellName, emptyCells } from '../../src/games/board/cells.js';
import { createRandom } from '../../src/games/random.js';
import type { Seen } from '../../src/games/module.js';
import { freeWords } from '../../src/games/word-builder/free-words.js';
import type { BuilderOptions, BuilderState } from '../../src/games/word-builder/types.js';
import { dictionaryOf } from '../../src/games/words/dictionary.js';
import type { Player } from './playout.js';

export const randomMarker: Player = {
  level: null,
  choose(seen, _seat, { random }) {
    const { rows } = seen.state as BoardState;
    return { move: cellName(random.pick(emptyCells(rows.join(''))), rows.length) };
  },
};

/** A word builder who knows each common word by `chance`, plays any that is free, and gives up when none is. */
export function personWhoKnows(chance: (length: number) => number): Player {
  let memory = 0;
  return {
    level: null,
    choose(seen, seat, { dictionaries, random }) {
      const { options, state } = seen as Seen<BuilderOptions, BuilderState>;
      const dictionary = dictionaryOf(dictionaries, options.language);
      const { index } = dictionary;
      // Each game is played by someone else.
      if (state.words[seat]!.length === 0) memory = random.next();
      const building = { source: state.source, minLength: options.minLength, played: state.words.flat() };
      const known = freeWords(dictionary, building, 'common').filter(
        (id) => createRandom(`${memory} ${id}`).next() < chance(index.length(id)),
      );
      return known.length > 0 ? { move: index.spell(random.pick(known)) } : null;
    },
  };
}
