// How soon a new engine gives its first move, and how far it searches in 500 ms from each of ten openings.
import { readFileSync } from 'node:fs';
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import { DEFAULT_OPTIONS } from '../../src/games/gomoku/options.js';
import { packageFile } from '../../src/package-files.js';
import { parsePos } from './pos.js';

const THINK_MS = 500;
const now = (): number => performance.now();
const openings = readFileSync(packageFile('test/fixtures/gomoku/gomoku-openings.txt'), 'utf8').split('\n').slice(0, 10);

const startedAt = now();
const engine = new Engine();
engine.setUp({ size: 26, variant: 'renju' }, [0]);
engine.search({ positions: 1 });
console.log(`A first move, with the largest tables to build: ${(now() - startedAt).toFixed(0)} ms`);

let positions = 0;
let depth = 0;
const searchedFrom = now();
for (const pos of openings) {
  engine.forget();
  engine.setUp(DEFAULT_OPTIONS, parsePos(pos, DEFAULT_OPTIONS.size));
  engine.search({ ms: THINK_MS, now }, { thorough: true });
  positions += engine.positionsSearched;
  depth += engine.depthReached / openings.length;
}
console.log(`${(positions / (now() - searchedFrom)).toFixed(0)} positions a millisecond, to depth ${depth.toFixed(0)}`);
