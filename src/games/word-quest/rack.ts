import type { Random } from '../random.js';
import type { Dictionary } from '../words/dictionary.js';
import { invalidOption } from '../words/source.js';
import { type Fight, type Rack, RACK_SIZE } from './types.js';

const FEWEST_WORDS = 50;
const PLANTED_LENGTHS = { least: 3, most: 7 };
/** New letters are drawn again, so many times at most, until the rack spells a common word as long as this. */
const FAIR_LENGTH = 5;
const REDRAWS = 6;

const TILES = Array.from({ length: RACK_SIZE }, (_, tile) => tile);

export const openTiles = ({ locked }: Rack): number[] => TILES.filter((tile) => !locked.includes(tile));
export const lettersAt = ({ letters }: Rack, tiles: readonly number[]): string =>
  tiles.map((tile) => letters[tile]).join('');
export const openLetters = (rack: Rack): string => lettersAt(rack, openTiles(rack));

/** Open tiles in the order in which a word should take them: the threatened first, and the spoiled last. */
export function tilesByPreference(fight: Fight, tapped: readonly number[] = []): number[] {
  const rank = (tile: number): number => {
    if (tapped.includes(tile)) return 0;
    if (fight.spoiled.includes(tile)) return 3;
    return fight.intent.tiles.includes(tile) ? 1 : 2;
  };
  return openTiles(fight).sort((one, other) => rank(one) - rank(other));
}

/** The tiles must be able to spell the word. */
export function takeTiles(word: string, { letters }: Rack, preferred: readonly number[]): number[] {
  const taken: number[] = [];
  for (const letter of word) taken.push(preferred.find((tile) => letters[tile] === letter && !taken.includes(tile))!);
  return taken;
}

/** A third copy of a letter is seldom of use, so it is drawn again. */
function fillBlanks(tiles: readonly string[], { alphabet }: Dictionary, random: Random): string {
  const filled = [...tiles];
  const draw = (triesLeft: number): string => {
    const letter = alphabet.letters[alphabet.drawByFrequency(random)]!;
    return triesLeft > 0 && filled.filter((held) => held === letter).length >= 2 ? draw(triesLeft - 1) : letter;
  };
  filled.forEach((letter, tile) => (filled[tile] = letter || draw(2)));
  return filled.join('');
}

/** New letters take the places of the used ones, so that the rest stay where the player last saw them. */
export function refill(rack: Rack, used: readonly number[], dictionary: Dictionary, random: Random): string {
  const { index, alphabet } = dictionary;
  const kept = [...rack.letters].map((letter, tile) => (used.includes(tile) ? '' : letter));
  for (let redraw = 0; ; redraw++) {
    const letters = fillBlanks(kept, dictionary, random);
    const open = alphabet.count(openLetters({ ...rack, letters }));
    if (redraw === REDRAWS || index.search(open, { tier: 'common', minLength: FAIR_LENGTH }, 1).length > 0)
      return letters;
  }
}

const plantable = new WeakMap<Dictionary, number[]>();

function plantableWords(dictionary: Dictionary): number[] {
  const known = plantable.get(dictionary);
  if (known) return known;
  const { index } = dictionary;
  const ids: number[] = [];
  for (let id = 0; id < index.size; id++) {
    if (index.length(id) < PLANTED_LENGTHS.least || index.length(id) > PLANTED_LENGTHS.most) continue;
    const { tier, offensive, refused } = index.entry(id);
    if (tier === 'common' && !offensive && !refused) ids.push(id);
  }
  plantable.set(dictionary, ids);
  return ids;
}

/** A fresh rack has a word's letters hidden in it, so that even a small dictionary leaves something to play. */
export function dealRack(dictionary: Dictionary, random: Random): Rack {
  const ids = plantableWords(dictionary);
  if (ids.length < FEWEST_WORDS) {
    const detail = `This dictionary is too small: a quest needs ${FEWEST_WORDS} common words of ${PLANTED_LENGTHS.least} to ${PLANTED_LENGTHS.most} letters.`;
    throw invalidOption('language', 'too-few-words', detail);
  }
  const word = dictionary.index.spell(random.pick(ids));
  const tiles = random.shuffled(TILES.map((tile) => word[tile] ?? ''));
  return { letters: fillBlanks(tiles, dictionary, random), locked: [], spoiled: [] };
}
