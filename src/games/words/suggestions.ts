import type { Alphabet } from './alphabet.js';

/** A shorter string is one slip away from too many words. */
const SHORTEST_CORRECTED = 4;
/** From this length, a string is rarely one letter away from a word by chance. */
const SHORTEST_FREELY_CORRECTED = 7;
/** Letters that spellers take for each other. */
const CONFUSED = [
  'aei',
  'ao',
  'ou',
  'iy',
  'cks',
  'sz',
  'ао',
  'еия',
  'еэ',
  'иы',
  'зс',
  'дт',
  'бп',
  'вф',
  'гк',
  'жшщ',
  'ъь',
];
const SILENT = 'ьъ';

const bare = (letter: string): string => letter.normalize('NFD')[0]!;

const soundAlike = (one: string, other: string): boolean =>
  CONFUSED.some((group) => group.includes(one) && group.includes(other));

/**
 * What a misspelt string may have been meant as, the likeliest first. They are only the slips that spellers make, so
 * that typing a few letters at random does not bring up the words near them.
 */
export function corrections(word: string, { letters }: Alphabet): Set<string> {
  const accents: string[] = [];
  const slips: string[] = [];
  const typos: string[] = [];
  for (let at = 0; at <= word.length; at++) {
    const [before, here = '', after] = [word.slice(0, at), word[at], word.slice(at + 1)];
    if (after) slips.push(before + after[0] + here + after.slice(1));
    if (here) (here === after[0] || SILENT.includes(here) ? slips : typos).push(before + after);
    for (const letter of letters) {
      (letter === here || SILENT.includes(letter) ? slips : typos).push(before + letter + here + after);
      if (!here || letter === here) continue;
      (bare(letter) === bare(here) ? accents : soundAlike(letter, here) ? slips : typos).push(before + letter + after);
    }
  }
  return new Set([
    ...accents,
    ...(word.length >= SHORTEST_CORRECTED ? slips : []),
    ...(word.length >= SHORTEST_FREELY_CORRECTED ? typos : []),
  ]);
}
