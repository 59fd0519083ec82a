// How far Connect Four's master is perfect: its games as first player, and from how many discs it proves any position.
import { columnAtLevel, columnAtSetting } from '../../src/games/connect-four/dial.js';
import { Search } from '../../src/games/connect-four/search.js';
import { beginThinking, positionsIn } from '../../src/games/connect-four/thinking.js';
import { createRandom } from '../../src/games/random.js';

const [GAMES, POSITIONS] = [Number(process.argv[2] ?? 200), Number(process.argv[3] ?? 100)];
const random = createRandom('perfect');
const searchOf = (columns: number[]): Search => new Search(columns, { positions: 1 });
const master = (columns: number[], thinkMs: number): number =>
  columnAtLevel(columns, 'master', { random, dictionaries: {}, now: () => 0, thinkMs, repeatable: true });

let [wins, slowestMs] = [0, 0];
for (let game = 0; game < GAMES; game++) {
  const columns: number[] = [];
  while (searchOf(columns).winningColumn() === undefined && columns.length < 42) {
    const started = process.cpuUsage().user;
    const isWild = columns.length % 2 === 1 && columns.length < game % 16;
    columns.push(
      isWild ? random.pick(searchOf(columns).openColumns()) : master(columns, columns.length % 2 === 0 ? 1 : 10),
    );
    slowestMs = Math.max(slowestMs, (process.cpuUsage().user - started) / 1000);
  }
  if (columns.length < 42 && columns.length % 2 === 0) wins++;
}
console.log(
  `First, with 1 ms to think: won ${wins} of ${GAMES}. The slowest move took ${Math.round(slowestMs)} ms of CPU.`,
);

for (const discs of [13, 11, 9, 7]) {
  let proved = 0;
  for (let count = 0; count < POSITIONS; count++) {
    const columns: number[] = [];
    while (columns.length < discs) {
      columns.push(columnAtSetting(columns, 0.45, random));
      if (searchOf(columns).winningColumn() !== undefined) columns.length = 0;
    }
    const { proofs } = beginThinking(columns, { positions: positionsIn(500) }, { margin: 0 });
    proofs.findOutcome();
    if (proofs.outcome !== undefined) proved++;
  }
  console.log(`Second, at its move ${(discs + 1) / 2}: proved ${proved} of ${POSITIONS} in the search of 500 ms.`);
}
