// Shows that Connect Four's analysis is exact from 15 discs on, and that master beats a plain search.
// Usage: npm run bench:four -- [--positions 1000] [--discs 15] [--games 40] [--think-ms 500]
import { parseArgs } from 'node:util';
import { analyse } from '../../src/games/connect-four/analysis.js';
import { connectFour } from '../../src/games/connect-four/index.js';
import { createRandom } from '../../src/games/random.js';
import { plainPlayer, positionWith } from './connect-four/plain-search.js';
import { computer, countFlag, cpuMs, describeScore, match, report, shareOf } from './playout.js';

const PLAIN_PLIES = 10;
const POINTS_TARGET = 0.9;

const flag = (usual: number) => ({ type: 'string', default: String(usual) }) as const;
const { values } = parseArgs({
  options: { positions: flag(1000), discs: flag(15), games: flag(40), 'think-ms': flag(500) },
});
const count = (name: keyof typeof values): number => countFlag(name, values[name]);
const thinkMs = count('think-ms');
const random = createRandom('positions');

const runs = Array.from({ length: count('positions') }, () => {
  const columns = positionWith(count('discs'), random);
  const start = cpuMs();
  const { proved } = analyse(columns, { dictionaries: {}, random, now: cpuMs, thinkMs, repeatable: false });
  return { proved, ms: cpuMs() - start };
});
const times = runs.map(({ ms }) => ms).sort((one, other) => one - other);
const exact = runs.filter(({ proved, ms }) => proved && ms <= thinkMs).length;
const spread = `median ${times[times.length >> 1]!.toFixed(0)} ms of CPU, slowest ${times.at(-1)!.toFixed(0)}`;
report(
  `${exact} of ${runs.length} positions of ${values.discs} discs are proved in time: ${spread}`,
  exact === runs.length,
);

const plain = plainPlayer(PLAIN_PLIES);
const score = match(
  { rules: connectFour, options: {}, dictionaries: {}, thinkMs },
  [computer(connectFour, 'master'), plain],
  count('games'),
);
report(`master against ${PLAIN_PLIES} plies of alpha-beta: ${describeScore(score)}`, shareOf(score) >= POINTS_TARGET);
