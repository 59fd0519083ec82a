import { readFileSync } from 'node:fs';
import { createRandom } from '../../../src/games/random.js';
import { Refusal } from '../../../src/games/refusal.js';
import { Dictionary, packDictionary } from '../../../src/games/words/dictionary.js';
import { loadDictionaries, openDictionaries } from '../../../src/core/service/dictionaries/index.js';
import { addedDictionary } from '../../../src/core/service/dictionaries/operator-lists.js';

export const dictionaries = openDictionaries(loadDictionaries());

export const fixtureLines = (name) => readFileSync(`test/fixtures/words/${name}`, 'utf8').trim().split('\n');

/** Dictionaries whose English has only these words: a list of common ones, or entries by word. */
export function dictionariesOf(words) {
  const entries = Array.isArray(words) ? words.map((word) => [word, { tier: 'common' }]) : Object.entries(words);
  return { ...dictionaries, en: new Dictionary('en', packDictionary(dictionaries.en.alphabet, new Map(entries))) };
}

/** A language as an operator adds it, from a list with no frequencies. */
export function dictionaryWith(language, words) {
  const { alphabet, list } = addedDictionary(language, { words: new Map(words.map((word) => [word, 0])) });
  return new Dictionary(language, packDictionary(alphabet, list));
}

export const toolsOf = (seed, given = dictionaries) => ({
  dictionaries: given,
  random: createRandom(String(seed)),
  now: () => 0,
  thinkMs: 100,
  repeatable: true,
});

export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, ...error.facts };
    throw error;
  }
  return null;
}

export function after(rules, table, input, tools = toolsOf('move')) {
  const { position, move } = rules.play(table, typeof input === 'string' ? { move: input } : input, tools);
  return { ...table, position, moves: [...table.moves, move] };
}

export const seenBy = (rules, table, seat) => ({
  options: table.options,
  state: rules.view(table, seat, false),
  moves: table.moves,
  seatCount: table.seatCount,
  left: table.left,
});

/** Lets the levels play the table to its end. */
export function playToEnd(rules, table, levels, tools) {
  while (!rules.ending(table)) {
    if (table.moves.length > 2000) throw new Error('The game does not end.');
    const seat = rules.turn(table);
    table = after(rules, table, rules.choose(seenBy(rules, table, seat), seat, levels[seat], tools), tools);
  }
  return table;
}
