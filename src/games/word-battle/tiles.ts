import type { Random } from '../random.js';
import { invalidField, Refusal } from '../refusal.js';
import type { Alphabet } from '../words/alphabet.js';
import { upperCase } from '../words/casing.js';
import { missingLetters, readSpelling } from '../words/spelling.js';
import { type Bag, drawLetter } from './types.js';

export function drawTiles(count: number, bag: Bag, random: Random): string {
  const { letters } = bag.alphabet;
  return Array.from({ length: count }, () => letters[drawLetter(bag, random)]).join('');
}

/** New letters take the places of the used ones, so that the rest stay where the players last saw them. */
export function replaceTiles(tiles: string, used: readonly string[], bag: Bag, random: Random): string {
  const kept = [...tiles];
  for (const letter of used) kept[kept.indexOf(letter)] = '';
  return kept.map((letter) => letter || drawTiles(1, bag, random)).join('');
}

export function readFromHand(typed: readonly string[], alphabet: Alphabet): string[] {
  return typed.map((each, index) => {
    // Among single letters there is no word to tell the script by, and upper case has the most twins.
    const { word, lookalike = word } = readSpelling(upperCase(each, alphabet.language), alphabet);
    if (lookalike.length === 1 && alphabet.spells(lookalike)) return lookalike;
    throw invalidField(`/fromHand/${index}`, `Each item is one ${alphabet.name} letter of your hand.`);
  });
}

/** Which of the word's letters come from where: the shared ones first, but for those that `fromHand` lists. */
export function splitWord(
  word: string,
  shared: string,
  hand: string,
  fromHand: readonly string[],
): { ofShared: string[]; ofHand: string[] } {
  const listed = fromHand.join('');
  const missing = missingLetters(listed, hand);
  if (missing.length > 0) {
    const detail = `fromHand lists letters that are not in your hand: ${missing.join(', ')}. Leave them out.`;
    throw new Refusal('letters-unavailable', detail, { move: word, missing });
  }
  const needless = missingLetters(listed, word);
  if (needless.length > 0) {
    throw invalidField('/fromHand', `"${word}" does not use ${needless.join(', ')}. List only letters of the word.`);
  }
  const ofHand = [...fromHand, ...missingLetters(word, listed + shared)];
  return { ofShared: missingLetters(word, ofHand), ofHand };
}
