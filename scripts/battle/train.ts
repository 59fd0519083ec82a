// Learns the weights of word battle's `master` by playing a player of the longest word, and rewrites their file.
// Usage: npx tsx scripts/battle/train.ts [--batches 5]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '../../src/games/random.js';
import type { Tools } from '../../src/games/module.js';
import { wordBattle } from '../../src/games/word-battle/index.js';
import { chooseLongest } from '../../src/games/word-battle/longest.js';
import { bestCandidates, holdingAfter, MASTER_TIER } from '../../src/games/word-battle/master/candidates.js';
import type { Prospects } from '../../src/games/word-battle/master/prospects.js';
import {
  type BattleInput,
  type BattleOptions,
  MAX_LENGTH,
  TRAINED_OPTIONS,
} from '../../src/games/word-battle/types.js';
import { dictionaryOf } from '../../src/games/words/dictionary.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import { Learner, type Step } from './learner.js';

const OUTPUT = 'src/games/word-battle/master/weights.generated.ts';
const WEIGHT_SCALE = 1000;
const GAMES_A_BATCH = 1200;
const BATCHES_REMEMBERED = 8;
const TURNS_A_GAME = 18;

const { values } = parseArgs({ options: { batches: { type: 'string', default: '5' } } });
const batches = Number(values.batches);
const dictionaries = openDictionaries(loadDictionaries());

/** The learner has seat 0. Health is set too high to run out, since the network is not asked about endings. */
function playGame(options: BattleOptions, prospects: Prospects, tools: Tools): Step[] {
  const { index, alphabet } = dictionaryOf(dictionaries, options.language);
  const table = { options, moves: [], seatCount: 2, left: [] };
  let position = wordBattle.start(options, [null, null], tools);
  position = { ...position, health: [1000, 1000] };
  const play = (input: BattleInput): void => {
    position = wordBattle.play({ ...table, position }, { ...input, seat: position.turn }, tools).position;
  };
  const steps: Step[] = [];
  while (steps.length < TURNS_A_GAME && Math.min(...position.health) > 100) {
    if (position.turn === 1) {
      const state = wordBattle.view({ ...table, position }, 1, false);
      play(chooseLongest({ ...table, state }, 1, { tier: MASTER_TIER }, MAX_LENGTH, tools));
      continue;
    }
    const holding = { shared: alphabet.count(position.shared), hand: alphabet.count(position.hands[0]) };
    const [best] = bestCandidates(index, prospects, holding, 1);
    if (!best) {
      play({ action: 'shuffle' });
      continue;
    }
    play({ move: index.spell(best.word), fromHand: best.fromHand.map((code) => alphabet.letters[code]!) });
    steps.push({ left: holdingAfter(holding, best, index), lead: position.health[0] - position.health[1] });
  }
  return steps;
}

function train(options: BattleOptions, name: string): Float32Array {
  const tools = { dictionaries, random: createRandom(`train ${name}`) };
  const learner = new Learner(tools.random, dictionaryOf(dictionaries, options.language).alphabet);
  let games: Step[][] = [];
  for (let batch = 0; batch < batches; batch++) {
    const prospects = learner.prospects();
    const fresh = Array.from({ length: GAMES_A_BATCH }, () => playGame(options, prospects, tools));
    const gain = fresh.reduce((sum, steps) => sum + (steps.at(-1)!.lead - steps[0]!.lead) / (steps.length - 1), 0);
    console.log(`${name}, batch ${batch + 1}: gains ${(gain / fresh.length).toFixed(3)} health a turn`);
    games = [...games, ...fresh].slice(-BATCHES_REMEMBERED * GAMES_A_BATCH);
    learner.study(games, 1 - batch / batches);
  }
  return learner.weights;
}

const rows = Object.entries(TRAINED_OPTIONS).map(([name, options]) => {
  const weights = Array.from(train(options, name), (weight) => Math.round(weight * WEIGHT_SCALE));
  return `  '${name}': [${weights.join(',')}],`;
});
writeFileSync(
  OUTPUT,
  [
    `// Written by scripts/battle/train.ts --batches ${batches}. prospects.ts gives the layout.`,
    `export const WEIGHT_SCALE = ${WEIGHT_SCALE};`,
    'export const WEIGHTS = {',
    ...rows,
    '};\n',
  ].join('\n'),
);
