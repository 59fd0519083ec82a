// Plays Parlor's Gomoku engine against any engine that speaks the Gomocup protocol.
import { appendFileSync, readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import { DEFAULT_OPTIONS, type GomokuOptions, MAX_SIZE, MIN_SIZE, VARIANTS } from '../../src/games/gomoku/options.js';
import { createRandom } from '../../src/games/random.js';
import { packageFile } from '../../src/package-files.js';
import { Contestant, Forfeit } from '../engine/contestant.js';
import { eloOf, standingOf } from '../engine/elo.js';
import { balancedOpening } from '../../src/games/gomoku/openings.js';
import { makePos, parsePos } from '../engine/pos.js';
import { referee, type Verdict } from '../engine/referee.js';
import { percent } from './playout.js';

interface Flags extends GomokuOptions {
  opponent: string;
  engine: string;
  games: number;
  ms: number;
  opponentMs?: number;
  drawAfter?: number;
  ownOpenings?: boolean;
  seed: string;
  record?: string;
}

/** Judged even for 15×15 freestyle by another engine, and never used in training. */
const LISTED_OPENINGS = packageFile('test/fixtures/gomoku/gomoku-openings.txt');
const BALANCE = { margin: 80, positions: 50_000 };

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  }
  return Number(text);
};

const flags = new Command('npm run bench:match --')
  .requiredOption('--opponent <command>', 'starts the other engine')
  .option('--engine <command>', 'starts our engine', `node "${packageFile('dist/cli/main.js')}" engine`)
  .option('--games <count>', 'each opening is played with both colours', wholeNumber(2, 1e6), 100)
  .option('--ms <limit>', 'the limit for a move', wholeNumber(1, 1e6), 200)
  .option('--opponent-ms <limit>', 'another limit for the opponent', wholeNumber(1, 1e6))
  .option('--size <cells>', 'the side of the board', wholeNumber(MIN_SIZE, MAX_SIZE), DEFAULT_OPTIONS.size)
  .addOption(new Option('--variant <name>', 'the rules').choices(VARIANTS).default(DEFAULT_OPTIONS.variant))
  .option('--draw-after <stones>', 'call a game drawn at this many stones', wholeNumber(10, 1e6))
  .option('--own-openings', 'generate every opening, and leave out the 50 listed ones')
  .option('--seed <text>', 'for the generated openings', 'match')
  .option('--record <file>', 'append each game to this file, as a line of JSON')
  .parse()
  .opts<Flags>();
const options: GomokuOptions = { size: flags.size, variant: flags.variant };

function chooseOpenings(count: number): number[][] {
  const usesList = !flags.ownOpenings && options.size === 15 && options.variant === 'freestyle';
  const listed = usesList ? readFileSync(LISTED_OPENINGS, 'utf8').trim().split('\n') : [];
  const openings = listed.slice(0, count).map((pos) => parsePos(pos, options.size));
  const judge = new Engine();
  const random = createRandom(flags.seed);
  while (openings.length < count) openings.push(balancedOpening(judge, options, BALANCE, random));
  return openings;
}

function describeTimes({ moveTimes, limitMs }: Contestant): string {
  const mean = moveTimes.reduce((sum, ms) => sum + ms, 0) / moveTimes.length;
  const longest = moveTimes.reduce((most, ms) => Math.max(most, ms), 0);
  const late = moveTimes.filter((ms) => ms > limitMs).length;
  return `${mean.toFixed(0)} ms a move, longest ${longest.toFixed(0)} ms, ${late} of ${moveTimes.length} over ${limitMs} ms`;
}

const elo = (share: number): string =>
  eloOf(share).toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: 0, useGrouping: false });

async function playMatch(ours: Contestant, theirs: Contestant): Promise<void> {
  const tally = { won: 0, drawn: 0, lost: 0 };
  const forfeits = { ours: 0, theirs: 0 };
  const pairShares: number[] = [];
  for (const opening of chooseOpenings(Math.ceil(flags.games / 2))) {
    let points = 0;
    for (const seat of [0, 1]) {
      const playGame = (): Promise<Verdict> =>
        referee(seat === 0 ? [ours, theirs] : [theirs, ours], options, opening, flags.drawAfter);
      let verdict = await playGame();
      // A point should come from play, so the opponent gets a second chance after a fault. We get none.
      if (verdict.fault && verdict.winner === seat) {
        console.error(`Playing again: ${verdict.fault}`);
        verdict = await playGame();
      }
      const { winner, fault, moves } = verdict;
      const result = winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
      tally[result]++;
      points += { won: 1, drawn: 0.5, lost: 0 }[result];
      if (fault) {
        forfeits[result === 'won' ? 'theirs' : 'ours']++;
        console.error(`Forfeit: ${fault}`);
      }
      const game = { seat, result, fault, opening: opening.length, pos: makePos(moves, options.size) };
      if (flags.record) appendFileSync(flags.record, `${JSON.stringify(game)}\n`);
    }
    pairShares.push(points / 2);
    if (pairShares.length % 10 === 0) console.error(`+${tally.won} =${tally.drawn} -${tally.lost}`);
  }

  const { share, low, high } = standingOf(pairShares);
  console.log(`${2 * pairShares.length} games, ${options.size}×${options.size} ${options.variant}`);
  console.log(
    `Score     +${tally.won} =${tally.drawn} -${tally.lost}, ${percent(share)} (${percent(low)} to ${percent(high)})`,
  );
  console.log(`Elo       ${elo(share)} (95%: ${elo(low)} to ${elo(high)})`);
  console.log(`Parlor    ${describeTimes(ours)}, ${forfeits.ours} forfeits`);
  console.log(`Opponent  ${describeTimes(theirs)}, ${forfeits.theirs} forfeits`);
}

const contestants = [
  new Contestant(flags.engine, options, flags.ms),
  new Contestant(flags.opponent, options, flags.opponentMs ?? flags.ms),
] as const;
try {
  await playMatch(...contestants);
} catch (error) {
  if (!(error instanceof Forfeit)) throw error;
  console.error(`An engine did not start. ${error.message}`);
  process.exitCode = 1;
} finally {
  for (const contestant of contestants) contestant.stop();
}
