import type { Daily, Table } from '../module.js';
import { dictionaryOf } from '../words/dictionary.js';
import { dealAnswer } from './answers.js';
import { keyboardOf } from './keyboard.js';
import { guessesIn } from './marks.js';
import { DEFAULT_GUESSES, LENGTHS, type GuessOptions, type GuessPosition, type Mark } from './types.js';

/** Green and yellow differ in shape too, for eyes that cannot tell them apart. */
const SQUARES: Record<Mark, string> = { exact: '🟩', near: '🟡', absent: '⬜' };

const triesTaken = ({ position, moves }: Table<GuessOptions, GuessPosition>): number | null =>
  moves.at(-1)?.move === position.answer ? moves.length : null;

export const daily: Daily<GuessOptions, GuessPosition, string> = {
  prepare({ language }, _weekday, { dictionaries, random }) {
    const answer = dealAnswer(dictionaryOf(dictionaries, language), LENGTHS.default, random);
    return { challenge: answer, identity: answer };
  },

  begin: ({ language }, answer, { dictionaries }) => ({
    options: { language, length: answer.length, guesses: DEFAULT_GUESSES, shared: false },
    position: { answer, keyboard: keyboardOf(dictionaryOf(dictionaries, language).alphabet.inOrder()) },
    computers: [null],
  }),

  value: triesTaken,
  best: 'fewest',

  share(table) {
    const guesses = guessesIn(table.moves, table.position.answer);
    const rows = guesses.map(({ marks }) => marks.map((mark) => SQUARES[mark]).join(''));
    return [`${triesTaken(table) ?? '✗'}/${table.options.guesses}`, ...rows].join('\n');
  },
};
