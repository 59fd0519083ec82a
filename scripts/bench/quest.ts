// Word quest: how often players of several kinds clear each location on their first life.
// Usage: npm run bench:quest -- [--games 1000] [--seed table] [--language en|ru] [--location NAME] [--player NAME]
import { parseArgs } from 'node:util';
import type { MoveInput } from '../../src/games/module.js';
import { createRandom, type Random } from '../../src/games/random.js';
import { commonWords, heedfulMove } from '../../src/games/word-quest/hint.js';
import { wordQuest } from '../../src/games/word-quest/index.js';
import { DEFAULT_LOCATION, LOCATIONS } from '../../src/games/word-quest/locations.js';
import { LIVES, type QuestOptions, type QuestState } from '../../src/games/word-quest/types.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import { choiceFlag, countFlag } from './playout.js';

type Player = (state: QuestState, words: string[], random: Random) => MoveInput;

const upTo = (length: number, words: string[]): string[] => words.filter((word) => word.length <= length);

function anyLongest(words: string[], random: Random): MoveInput {
  if (words.length === 0) return { action: 'shuffle' };
  const length = Math.max(...words.map((word) => word.length));
  return { move: random.pick(words.filter((word) => word.length === length)) };
}

const PLAYERS: Record<string, Player> = {
  four: (_state, words, random) => anyLongest(upTo(4, words), random),
  six: (_state, words, random) => anyLongest(upTo(6, words), random),
  'six-heeding': (state, words) => heedfulMove(state, upTo(6, words)),
  longest: (_state, words, random) => anyLongest(words, random),
  hint: (state, words) => heedfulMove(state, words),
};

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: 'table' },
    language: { type: 'string' },
    location: { type: 'string' },
    player: { type: 'string' },
  },
});
const games = countFlag('games', values.games);
const players = choiceFlag('player', values.player, Object.keys(PLAYERS));
const dictionaries = openDictionaries(loadDictionaries());

function clearsOnFirstLife(options: QuestOptions, player: Player, seed: string): boolean {
  const tools = { dictionaries, random: createRandom(seed) };
  const table = { options, position: wordQuest.start(options, [null], tools), moves: [], seatCount: 1, left: [] };
  while (table.position.lives === LIVES && !wordQuest.ending(table)) {
    const state = wordQuest.view(table, 0, false);
    const input = player(state, commonWords(state, dictionaries[options.language]!), tools.random);
    table.position = wordQuest.play(table, { ...input, seat: 0 }, tools).position;
  }
  return table.position.lives === LIVES;
}

function percentCleared(options: QuestOptions, player: string): number {
  const seeds = Array.from({ length: games }, (_, game) =>
    [values.seed, options.language, options.location, game].join(),
  );
  return (100 * seeds.filter((seed) => clearsOnFirstLife(options, PLAYERS[player]!, seed)).length) / games;
}

function missedTargets(location: string, { four, longest, hint }: Partial<Record<string, number>>): string[] {
  const missed: string[] = [];
  if (location === DEFAULT_LOCATION && four !== undefined && Math.abs(four - 80) > 5) missed.push('four: 75 to 85%');
  if (location !== Object.keys(LOCATIONS).at(-1) || longest === undefined) return missed;
  if (longest >= 50) missed.push('longest: under 50%');
  if (hint !== undefined && hint < longest + 20) missed.push('hint: 20 points over longest');
  return missed;
}

console.log(`| language | location | ${players.join(' | ')} |`);
for (const language of choiceFlag('language', values.language, ['en', 'ru'])) {
  for (const location of choiceFlag('location', values.location, Object.keys(LOCATIONS))) {
    const percents = Object.fromEntries(
      players.map((player) => [player, percentCleared({ language, location }, player)]),
    );
    const cells = Object.values(percents).map((percent) => `${percent.toFixed(1)}%`);
    console.log(`| ${language} | ${location} | ${cells.join(' | ')} |`);
    for (const target of missedTargets(location, percents)) {
      console.log(`Missed the target of ${target}`);
      process.exitCode = 1;
    }
  }
}
