// Tunes the search's constants by SPSA: two copies of the engine, nudged opposite ways, play an opening with both
// colours, and the constants move towards the winner. Arguments: the number of pairs, and the positions a move.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import type { Variable } from '../../src/games/gomoku/engine/wasm.js';
import { DEFAULT_OPTIONS as options } from '../../src/games/gomoku/options.js';
import { createRandom } from '../../src/games/random.js';
import { compile } from '../engine/compile.js';
import { pickOpening, playGame } from './self-play.js';

const [pairs = 2000, positions = 5000] = process.argv.slice(2).map(Number);
/** As the logarithm of a ratio. */
const NUDGE = 0.3;
const RATE = 0.02;
const COPY = '.cache/tunable-kernel';
const CONSTANT = /export const (?!PROOF)(\w+): f32/g;

// A copy of the kernel in which the constants are variables.
cpSync('src/games/gomoku/engine/kernel', COPY, { recursive: true });
const source = readFileSync(`${COPY}/tuning.ts`, 'utf8');
writeFileSync(`${COPY}/tuning.ts`, source.replace(CONSTANT, 'export let $1: f32'));
writeFileSync(`${COPY}/index.ts`, "export * from './tuning';\n", { flag: 'a' });
const code = await compile(`${COPY}/index.ts`);

const raised = new Engine(undefined, code);
const lowered = new Engine(undefined, code);
const variable = (engine: Engine, name: string): Variable => Reflect.get(engine.kernel, name) as Variable;
const constants = [...source.matchAll(CONSTANT)].map(([, name]) => ({
  name: name!,
  value: variable(raised, name!).value,
  nudge: 0,
}));
const random = createRandom('tune');

for (let pair = 0; pair < pairs; pair++) {
  for (const constant of constants) {
    constant.nudge = random.pick([-NUDGE, NUDGE]);
    variable(raised, constant.name).value = constant.value * Math.exp(constant.nudge);
    variable(lowered, constant.name).value = constant.value * Math.exp(-constant.nudge);
  }
  const plan = { options, opening: pickOpening(raised, options, random), positions };
  const lead = (playGame([raised, lowered], plan).result ?? 0.5) - (playGame([lowered, raised], plan).result ?? 0.5);
  for (const constant of constants) constant.value *= Math.exp(RATE * constant.nudge * lead);
}
for (const { name, value } of constants) console.log(`${name} = ${value.toPrecision(3)}`);
