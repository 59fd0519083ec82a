// How many known forced wins the analysis proves in time. Arguments: milliseconds a position, and a file of positions.
// A file whose name starts with `renju` is played under those rules.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gomoku } from '../../src/games/gomoku/index.js';
import { DEFAULT_OPTIONS } from '../../src/games/gomoku/options.js';
import { packageFile } from '../../src/package-files.js';
import { namesInPos } from '../engine/pos.js';
import { playOn, replay, seenOf, toolsFor, winnerOf } from '../engine/replay.js';

const [thinkMs = '500', file = packageFile('test/fixtures/gomoku/gomoku-wins.jsonl')] = process.argv.slice(2);
const variant = basename(file).startsWith('renju') ? 'renju' : 'freestyle';
const rows = readFileSync(file, 'utf8').trim().split('\n');
const times: number[] = [];
let proved = 0;
let wrong = 0;

for (const row of rows) {
  const { pos } = JSON.parse(row) as { pos: string };
  const table = replay({ ...DEFAULT_OPTIONS, variant }, namesInPos(pos));
  const startedAt = performance.now();
  const { forcedWin } = gomoku.board!.analyse(seenOf(table), toolsFor(pos, Number(thinkMs), false));
  times.push(performance.now() - startedAt);

  const seat = gomoku.turn!(table);
  if (!forcedWin) console.log(`Not proved: ${pos}`);
  else if (forcedWin.seat === seat && winnerOf(playOn(table, forcedWin.line)) === seat) proved++;
  else {
    wrong++;
    console.log(`Wrong: ${pos} ${forcedWin.line.join(' ')}`);
  }
}

times.sort((one, other) => one - other);
console.log(`Proved ${proved} of ${rows.length} within ${thinkMs} ms each; ${wrong} wrong.`);
console.log(`Median ${times[times.length >> 1]!.toFixed(0)} ms, longest ${times.at(-1)!.toFixed(0)} ms.`);
process.exitCode = wrong > 0 ? 1 : 0;
