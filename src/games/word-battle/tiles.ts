import type { Random } from '../random.js';
import { invalidField, Refusal } from '../refusal.js';
import type { Alphabet } from '../words/alphabet.js';
import { upperCase } from '../words/casing.js';
import { missingLetters, readSpelling } from '../words/spelling.js';
import { type Bag, type BattleInput, drawLetter } from './types.js';

export function drawTiles(count: number, bag: Bag, random: Random): string {
  const { letters } = bag.alphabet;
  return Array.from({ length: count }, () => letters[drawLetter(bag, random)]).join('');
}

/** New letters take the places of the used ones, so that the rest stay where the players last saw them. */
export function replaceTiles(tiles: string, used: readonly number[], bag: Bag, random: Random): string {
  return [...tiles].map((letter, at) => (used.includes(at) ? drawTiles(1, bag, random) : letter)).join('');
}

function readFromHand(typed: readonly string[], alphabet: Alphabet): string[] {
  return typed.map((each, index) => {
    // Among single letters there is no word to tell the script by, and upper case has the most twins.
    const { word, lookalike = word } = readSpelling(upperCase(each, alphabet.language), alphabet);
    if (lookalike.length === 1 && alphabet.spells(lookalike)) return lookalike;
    throw invalidField(`/fromHand/${index}`, `Each item is one ${alphabet.name} letter of your hand.`);
  });
}

/** The places of the tiles that a word uses up: those that the input names, and then shared ones before the hand's. */
export function usedTiles(
  word: string,
  tiles: { shared: string; hand: string },
  { sharedTiles = [], handTiles = [], fromHand = [] }: BattleInput,
  alphabet: Alphabet,
): { shared: number[]; hand: number[] } {
  const used = { shared: [] as number[], hand: [] as number[] };
  const wanted = [...word];
  const take = (rack: keyof typeof used, at: number, pointer: string): void => {
    const letter = tiles[rack][at];
    if (letter === undefined || used[rack].includes(at)) throw invalidField(pointer, 'Name each tile once, from 0.');
    if (!wanted.includes(letter)) {
      throw invalidField(pointer, `"${word}" does not use ${letter}. List only letters of the word.`);
    }
    wanted.splice(wanted.indexOf(letter), 1);
    used[rack].push(at);
  };
  const freeTile = (rack: keyof typeof used, letter: string): number =>
    [...tiles[rack]].findIndex((each, at) => each === letter && !used[rack].includes(at));

  const listed = readFromHand(fromHand, alphabet);
  const missing = missingLetters(listed, tiles.hand);
  if (missing.length > 0) {
    const detail = `fromHand lists letters that are not in your hand: ${missing.join(', ')}. Leave them out.`;
    throw new Refusal('letters-unavailable', detail, { move: word, missing });
  }
  for (const at of sharedTiles) take('shared', at, '/sharedTiles');
  for (const at of handTiles) take('hand', at, '/handTiles');
  const named = used.hand.map((at) => tiles.hand[at]!);
  for (const letter of missingLetters(listed, named)) take('hand', freeTile('hand', letter), '/fromHand');
  for (const letter of [...wanted]) {
    const rack = freeTile('shared', letter) < 0 ? 'hand' : 'shared';
    take(rack, freeTile(rack, letter), '/move');
  }
  return used;
}
