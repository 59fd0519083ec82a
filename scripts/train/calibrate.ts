// Compares the analysis's win chances with the results of the engine's own games, and fits its CALIBRATION.
// Arguments: the number of games, and the positions that each search may take.
import { CALIBRATION, winChanceOf } from '../../src/games/gomoku/analysis.js';
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import { DEFAULT_OPTIONS as options } from '../../src/games/gomoku/options.js';
import { createRandom } from '../../src/games/random.js';
import { pickOpening, playGame } from './self-play.js';

const [games = 400, positions = 20_000] = process.argv.slice(2).map(Number);
const BANDS = 5;
const random = createRandom('calibrate');
const players = [new Engine(), new Engine()] as const;

const samples = Array.from({ length: games }).flatMap(() => {
  const opening = pickOpening(players[0], options, random);
  const { verdicts, result } = playGame(players, { options, opening, positions, longest: Infinity });
  return verdicts.flatMap(({ logOdds }, index) =>
    logOdds === null ? [] : { logOdds, points: (opening.length + index) % 2 === 0 ? result! : 1 - result! },
  );
});

const mean = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const errorWith = (calibration: number): number =>
  mean(samples.map(({ logOdds, points }) => (winChanceOf(logOdds, calibration) - points) ** 2));
const candidates = Array.from({ length: 40 }, (_, index) => (index + 1) / 20);
const fitted = candidates.reduce((best, each) => (errorWith(each) < errorWith(best) ? each : best));

console.log(`CALIBRATION is ${CALIBRATION}; these games give ${fitted}.`);
for (let band = 0; band < BANDS; band++) {
  const inBand = samples.filter(({ logOdds }) => Math.floor(winChanceOf(logOdds) * BANDS) === band);
  const said = mean(inBand.map(({ logOdds }) => winChanceOf(logOdds)));
  console.log(
    `Said ${said.toFixed(2)}, scored ${mean(inBand.map(({ points }) => points)).toFixed(2)}, in ${inBand.length} positions.`,
  );
}
