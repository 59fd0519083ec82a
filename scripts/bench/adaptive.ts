// Shows that people of a fixed strength take about half the points from `adaptive`, from their eighth game on.
// Usage: npm run bench:adaptive -- [--game connect-four] [--careers 30]
import { parseArgs } from 'node:util';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { connectFour } from '../../src/games/connect-four/index.js';
import { settingFor } from '../../src/games/dial.js';
import type { GameModule, Level } from '../../src/games/module.js';
import { type AdaptiveHistory, adaptiveRating, withAdaptiveGame } from '../../src/core/play/adaptive.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import { plainPlayer } from './connect-four/plain-search.js';
import {
  type Arena,
  choiceFlag,
  countFlag,
  describeScore,
  dialled,
  type Player,
  playOut,
  report,
  shareOf,
} from './playout.js';

const FIRST_COUNTED = 8;
const GAMES_A_CAREER = 20;
/** Thinking time for a simulated person's `master` moves. */
const PERSON_THINK_MS = 5;
const TARGET = { least: 0.4, most: 0.6 };

const { values } = parseArgs({ options: { game: { type: 'string' }, careers: { type: 'string', default: '30' } } });
const careers = countFlag('careers', values.careers);
const dictionaries = openDictionaries(loadDictionaries());

/** A simulated person whose level varies from move to move, unlike any dial setting. */
const moody = (rules: GameModule, levels: Level[]): [string, Player] => [
  `moods of ${levels.join(', ')}`,
  {
    level: null,
    choose: (seen, seat, tools) =>
      rules.choose!(seen, seat, tools.random.pick(levels), { ...tools, thinkMs: PERSON_THINK_MS }),
  },
];

function peopleOf(rules: GameModule): [string, Player][] {
  if (rules !== connectFour)
    return [
      moody(rules, ['easy', 'medium']),
      moody(rules, ['medium', 'hard']),
      moody(rules, ['easy', 'hard', 'hard', 'hard']),
      moody(rules, ['hard', 'master']),
      moody(rules, ['hard', 'master', 'master', 'master', 'master', 'master']),
    ];
  const habits = [
    [1, 0],
    [2, 0.2],
    [2, 0],
    [4, 0.1],
    [4, 0],
    [6, 0],
    [8, 0],
  ] as const;
  return habits.map(([plies, slips]) => [`${plies} plies, ${slips * 100}% slips`, plainPlayer(plies, slips)]);
}

function measure(arena: Arena, name: string, person: Player): void {
  const { rules, options } = arena;
  const scale = rules.dial!.scale(options);
  const score = { won: 0, drawn: 0, lost: 0 };
  let settled = 0;
  for (let career = 0; career < careers; career++) {
    let history: AdaptiveHistory = [];
    for (let game = 1; game <= GAMES_A_CAREER; game++) {
      const rating = adaptiveRating(scale, history);
      const rival = dialled(rules, settingFor(scale, rating));
      const seat = (career + game) % 2;
      const { winner } = playOut(arena, seat === 0 ? [person, rival] : [rival, person], `${name} ${career} ${game}`);
      history = withAdaptiveGame(history, rating, winner === null ? 0.5 : Number(winner === seat));
      if (game >= FIRST_COUNTED) score[winner === null ? 'drawn' : winner === seat ? 'won' : 'lost']++;
    }
    settled += adaptiveRating(scale, history) / careers;
  }
  const share = shareOf(score);
  report(
    `${rules.type}, ${name}: ${describeScore(score)}, met at ${Math.round(settled)}`,
    share >= TARGET.least && share <= TARGET.most,
  );
}

const withDial = BUILT_IN_GAMES.filter(({ dial }) => dial);
for (const type of choiceFlag(
  'game',
  values.game,
  withDial.map((rules) => rules.type),
)) {
  const rules = withDial.find((each) => each.type === type)!;
  const arena = {
    rules,
    options: rules.resolveOptions({}, dictionaries),
    dictionaries,
    thinkMs: 500,
    repeatable: true,
  };
  for (const [name, person] of peopleOf(rules)) measure(arena, name, person);
}
