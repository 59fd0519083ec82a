import { Refusal } from '../refusal.js';
import { markGuess } from './marks.js';
import type { Guess } from './types.js';

/** In hard mode a guess must be a word that could be the answer. The refusal names the first letter that rules it out. */
export function requireFitting(word: string, guesses: readonly Guess[]): void {
  const refuse = (reason: string, letter: string, at: number, advice: string): never => {
    const facts = { move: word, reason, missing: [letter], limit: at + 1 };
    throw new Refusal('marks-ignored', `In hard mode a guess must fit the marks so far: ${advice}.`, facts);
  };
  for (const { word: tried, marks } of guesses) {
    const got = markGuess(tried, word);
    const wrong = [...marks.keys()].filter((at) => got[at] !== marks[at]);
    const at = wrong.find((each) => marks[each] === 'exact') ?? wrong.find((each) => got[each] === 'exact') ?? wrong[0];
    if (at === undefined) continue;
    const letter = tried[at]!;
    if (marks[at] === 'exact') refuse('exact', letter, at, `letter ${at + 1} is "${letter}"`);
    const isInAnswer = marks.some((mark, each) => tried[each] === letter && mark !== 'absent');
    if (got[at] === 'exact' && isInAnswer) refuse('elsewhere', letter, at, `letter ${at + 1} is not "${letter}"`);
    if (marks[at] === 'near') refuse('near', letter, at, `it needs "${letter}"`);
    refuse(isInAnswer ? 'fewer' : 'absent', letter, at, `the answer has no ${isInAnswer ? 'more ' : ''}"${letter}"`);
  }
}
