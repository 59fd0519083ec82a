import { type Engine, tableBitsFor } from '../../src/games/gomoku/engine/engine.js';
import { type GomokuOptions, type Variant, VARIANTS } from '../../src/games/gomoku/options.js';
import type { Random } from '../../src/games/random.js';
import { balancedOpening, randomOpening } from '../../src/games/gomoku/openings.js';

/** A game of the engine against itself. */
export interface TrainingGame extends GomokuOptions {
  moves: number[];
  /**
   * For each move after the opening: what the search chose, which is not always what was played, and its log-odds. A
   * forced move has none.
   */
  verdicts: { best: number; logOdds: number | null }[];
  /** Black's share of the point, or `null` for a game that was broken off. */
  result: number | null;
}

const LONGEST_GAME = 100;
const TABLE_BYTES_A_POSITION = 512;
const OPENING_TABLE_BITS = 14;
const UNBALANCED_SHARE = 0.1;
const BALANCE = { margin: 200, positions: 50 };
/** Now and then a careless move is played, since a search meets far worse positions than good games do. */
const SLIP_CHANCE = 0.04;
const SLIP = { positions: 100, range: 500 };
const LARGEST_LOG_ODDS = 20;

/**
 * The games that tournaments play, and enough of the other sizes for the network to know them. Freestyle's network
 * plays every rule, since the others start from it.
 */
export function pickOptions(network: Variant, random: Random): GomokuOptions {
  const draw = random.next();
  const playsEveryRule = network === 'freestyle';
  if (draw < 0.04) return { size: 6 + random.below(21), variant: playsEveryRule ? random.pick(VARIANTS) : network };
  if (!playsEveryRule) return { size: 15, variant: network };
  if (draw < 0.14) return { size: 20, variant: 'freestyle' };
  if (draw < 0.3) return { size: 15, variant: 'standard' };
  return { size: 15, variant: draw < 0.58 ? 'renju' : 'freestyle' };
}

export function pickOpening(engine: Engine, options: GomokuOptions, random: Random): number[] {
  if (random.next() < UNBALANCED_SHARE) return randomOpening(options.size, random);
  engine.forget(OPENING_TABLE_BITS);
  return balancedOpening(engine, options, BALANCE, random);
}

export interface GamePlan {
  options: GomokuOptions;
  opening: readonly number[];
  /** The limit of each search. */
  positions: number;
  /** Absent for a game with no careless moves. */
  slips?: Random;
  /** The number of stones at which the game is broken off. */
  longest?: number;
}

/** `players` are black and white, and may be one engine. */
export function playGame(
  players: readonly [Engine, Engine],
  { options, opening, positions, slips, longest = LONGEST_GAME }: GamePlan,
): TrainingGame {
  const game: TrainingGame = { ...options, moves: [...opening], verdicts: [], result: null };
  const engines = [...new Set(players)];
  for (const engine of engines) {
    engine.forget(tableBitsFor(positions * TABLE_BYTES_A_POSITION));
    engine.setUp(options, opening);
  }
  while (game.moves.length < longest) {
    const seat = game.moves.length % 2;
    const engine = players[seat]!;
    const [best] = engine.search({ positions });
    if (!best) return { ...game, result: 0.5 };
    const logOdds = Math.max(-LARGEST_LOG_ODDS, Math.min(LARGEST_LOG_ODDS, engine.logOdds(best.score)));
    const isForced = engine.positionsSearched === 0 && !engine.isDecisive(best.score);
    game.verdicts.push({ best: best.cell, logOdds: isForced ? null : logOdds });

    let { cell } = best;
    if (slips && slips.next() < SLIP_CHANCE) {
      cell = engine.search(SLIP, { noise: { seed: slips.below(2 ** 30), range: SLIP.range } })[0]!.cell;
    }
    game.moves.push(cell);
    if (engine.makesFive(cell)) return { ...game, result: 1 - seat };
    for (const each of engines) each.play(cell);
  }
  return game;
}
