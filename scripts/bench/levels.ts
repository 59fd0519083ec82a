// Shows that each level beats the one below it, in every game that has a computer.
// Usage: npm run bench:levels -- [--game gomoku] [--games 100] [--think-ms 50]
import { parseArgs } from 'node:util';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { type Level, LEVELS, type GameModule } from '../../src/games/module.js';
import { VARIANTS } from '../../src/games/word-battle/types.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import {
  type Arena,
  choiceFlag,
  computer,
  countFlag,
  describeScore,
  match,
  percent,
  type Player,
  report,
  shareOf,
} from './playout.js';
import { personWhoKnows, randomMarker } from './stand-ins.js';

const POINTS_TARGET = 0.6;

const { values } = parseArgs({
  options: { game: { type: 'string' }, games: { type: 'string' }, 'think-ms': { type: 'string', default: '50' } },
});
const thinkMs = countFlag('think-ms', values['think-ms']);
const gamesOr = (usual: number): number => (values.games === undefined ? usual : countFlag('games', values.games));
const dictionaries = openDictionaries(loadDictionaries());

const arenaOf = (rules: GameModule, given: object): Arena => ({
  rules,
  options: rules.resolveOptions(given, dictionaries),
  dictionaries,
  thinkMs,
});

const titleOf = ({ type }: GameModule, given: object): string => [type, ...Object.values(given)].join(' ');

function headToHead(rules: GameModule, given: object, games: number): void {
  LEVELS.slice(1).forEach((level, below) => {
    const weaker = LEVELS[below]!;
    const score = match(arenaOf(rules, given), [computer(rules, level), computer(rules, weaker)], games);
    const line = `${titleOf(rules, given)}: ${level} against ${weaker} ${describeScore(score)}`;
    report(line, shareOf(score) >= POINTS_TARGET);
  });
}

/** For games in which two computers settle nothing: each level must lose less often to the same outsider. */
function fewerLosses(rules: GameModule, given: object, name: string, outsider: Player, games: number): void {
  const lossesOf = (level: Level): number =>
    match(arenaOf(rules, given), [computer(rules, level), outsider], games).lost;
  const losses = LEVELS.map(lossesOf);
  const figures = LEVELS.map((level, at) => `${level} ${percent(losses[at]! / games)} (${losses[at]})`).join(', ');
  const falling = losses.slice(1).every((count, below) => count < losses[below]!);
  report(`${titleOf(rules, given)}: games lost to ${name}: ${figures}`, falling);
}

const TRIALS: Record<string, (rules: GameModule) => void> = {
  'tic-tac-toe': (rules) => fewerLosses(rules, {}, 'a random player', randomMarker, gamesOr(20_000)),
  gomoku: (rules) => headToHead(rules, {}, gamesOr(40)),
  'word-builder'(rules) {
    for (const language of Object.keys(dictionaries)) {
      const even = personWhoKnows(() => 0.1);
      const shortFirst = personWhoKnows((length) => 0.25 * 0.5 ** (length - 3));
      fewerLosses(rules, { language }, 'a person who knows a tenth of the common words', even, gamesOr(2000));
      fewerLosses(rules, { language }, 'a person who mostly finds short words', shortFirst, gamesOr(2000));
    }
  },
  'word-battle'(rules) {
    for (const language of Object.keys(dictionaries)) {
      for (const variant of VARIANTS) headToHead(rules, { language, variant }, gamesOr(200));
    }
  },
};

// No level can beat another at rock-paper-scissors.
const contests = BUILT_IN_GAMES.filter(
  ({ type, choose, seats }) => choose && seats.max > 1 && type !== 'rock-paper-scissors',
);
const types = contests.map(({ type }) => type);
for (const type of choiceFlag('game', values.game, types)) {
  const trial = TRIALS[type] ?? ((rules: GameModule) => headToHead(rules, {}, gamesOr(200)));
  trial(contests.find((rules) => rules.type === type)!);
}
