import type { Alphabet } from './alphabet.js';

/** A shorter string is one slip away from too many words. */
const SHORTEST_CORRECTED = 4;
const SHORTEST_TWICE_CORRECTED = 6;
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

/** The strings one change away: of an accent, of the kind that spellers make, or of any other letter. */
function changesOf(word: string, { letters }: Alphabet): Record<'accents' | 'slips' | 'typos', string[]> {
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
  return { accents, slips, typos };
}

/** The same vowel misheard twice, as in `малако`, or the wrong letter doubled, as in `tommorow`. */
function doubleSlips(word: string, { letters }: Alphabet): string[] {
  const single = word.replace(/(.)\1/g, '$1');
  const redoubled =
    single === word ? [] : Array.from(single, (letter, at) => single.slice(0, at) + letter + single.slice(at));
  const misheard = [...new Set(word)].flatMap((heard) =>
    [...letters]
      .filter((letter) => letter !== heard && soundAlike(letter, heard))
      .map((letter) => word.replaceAll(heard, letter)),
  );
  return [...redoubled, ...misheard];
}

/**
 * Corrections of a misspelt string, in groups from the likeliest. A short string gets only the slips that
 * spellers make, so that typing a few letters at random does not bring up the words near them.
 */
export function corrections(word: string, alphabet: Alphabet): string[][] {
  const { accents, slips, typos } = changesOf(word, alphabet);
  if (word.length < SHORTEST_CORRECTED) return [accents];
  return [
    accents,
    slips,
    word.length < SHORTEST_FREELY_CORRECTED ? [] : typos,
    word.length < SHORTEST_TWICE_CORRECTED ? [] : doubleSlips(word, alphabet),
  ];
}
