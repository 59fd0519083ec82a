import type { PlayedMove } from '../module.js';
import type { Guess, Mark } from './types.js';

/** Each letter of the answer marks one letter of the guess at most: the one in its place, or else the leftmost. */
export function markGuess(guess: string, answer: string): Mark[] {
  const unmatched = [...answer].filter((letter, at) => letter !== guess[at]);
  return [...guess].map((letter, at) => {
    if (letter === answer[at]) return 'exact';
    const match = unmatched.indexOf(letter);
    if (match < 0) return 'absent';
    unmatched[match] = '';
    return 'near';
  });
}

export const guessesIn = (moves: readonly PlayedMove[], answer: string): Guess[] =>
  moves.map(({ move, seat }) => ({ word: move!, marks: markGuess(move!, answer), seat }));
