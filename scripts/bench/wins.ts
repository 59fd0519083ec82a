// How many known forced wins the analysis proves in time. Arguments: milliseconds a position, and a file of positions.
import { readFileSync } from 'node:fs';
import { gomoku } from '../../src/games/gomoku/index.js';
import { DEFAULT_OPTIONS } from '../../src/games/gomoku/options.js';
import { packageFile } from '../../src/package-files.js';
import { namesInPos } from '../engine/pos.js';
import { playOn, replay, seenOf, toolsFor } from '../engine/replay.js';

const [thinkMs = '500', file = packageFile('test/fixtures/gomoku/gomoku-wins.jsonl')] = process.argv.slice(2);
const rows = readFileSync(file, 'utf8').trim().split('\n');
const times: number[] = [];
let proved = 0;
let wrong = 0;

for (const row of rows) {
  const { pos, plies } = JSON.parse(row) as { pos: string; plies: number };
  const table = replay(DEFAULT_OPTIONS, namesInPos(pos));
  const startedAt = performance.now();
  const { forcedWin } = gomoku.board!.analyse(seenOf(table), toolsFor(pos, Number(thinkMs), false));
  times.push(performance.now() - startedAt);

  const seat = gomoku.turn(table);
  if (!forcedWin) console.log(`Not proved (${plies} plies): ${pos}`);
  else if (forcedWin.seat === seat && gomoku.ending(playOn(table, forcedWin.line))?.winner === seat) proved++;
  else {
    wrong++;
    console.log(`Wrong: ${pos} ${forcedWin.line.join(' ')}`);
  }
}

times.sort((one, other) => one - other);
console.log(`Proved ${proved} of ${rows.length} within ${thinkMs} ms each; ${wrong} wrong.`);
console.log(`Median ${times[times.length >> 1]!.toFixed(0)} ms, longest ${times.at(-1)!.toFixed(0)} ms.`);
process.exitCode = wrong > 0 ? 1 : 0;
