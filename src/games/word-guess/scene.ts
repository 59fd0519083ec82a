import type { Seen, Viewing } from '../module.js';
import type { Part, Scene, Tile } from '../scene.js';
import { maskerFor } from '../words/crude.js';
import { markGuess } from './marks.js';
import { MARKS, type Guess, type GuessOptions, type GuessState, type Mark } from './types.js';

const tilesOf = ({ word, marks }: Guess): Tile[] => [...word].map((text, at) => ({ text, mark: marks[at]! }));

/** Each key shows the best mark that its letter has had. */
function keys({ keyboard, guesses }: GuessState): Tile[][] {
  const tried = guesses.flatMap(tilesOf);
  const bestMark = (letter: string): Mark | undefined =>
    MARKS.find((best) => tried.some(({ text, mark }) => text === letter && mark === best));
  return keyboard.map((row) =>
    [...row].map((text) => {
      const mark = bestMark(text);
      return mark ? { text, mark } : { text };
    }),
  );
}

export function scene({ options, state, moves }: Seen<GuessOptions, GuessState>, { finished }: Viewing): Scene {
  const { guesses, guessesLeft, answer } = state;
  const blanks = Array.from({ length: guessesLeft }, () => Array.from({ length: options.length }, (): Tile => ({})));
  const shown = maskerFor(moves);
  const rows = guesses.map((guess) => tilesOf({ ...guess, word: shown(guess.word) }));
  const board: Part = { kind: 'tiles', id: 'guesses', use: 'slots', rows: [...rows, ...blanks] };
  if (finished) {
    const key = guesses.at(-1)?.word === answer ? 'scene.found' : 'scene.answer';
    const values = { answer: shown(answer ?? ''), count: guesses.length };
    return { parts: [board, { kind: 'note', id: 'answer', text: { key, values } }] };
  }
  const values = { length: options.length, count: guessesLeft, mode: options.hard ? 'hard' : 'usual' };
  return {
    parts: [board, { kind: 'tiles', id: 'keyboard', use: 'keyboard', rows: keys(state) }],
    input: 'word',
    status: { key: guesses.length === 0 ? 'scene.opening' : 'scene.left', values },
  };
}

export const cover: Scene = {
  parts: [
    {
      kind: 'tiles',
      id: 'cover',
      rows: ['stone', 'quest', 'guess'].map((word) => tilesOf({ word, marks: markGuess(word, 'guess'), seat: 0 })),
    },
  ],
};
