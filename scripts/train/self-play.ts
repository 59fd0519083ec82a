import type { Engine } from '../../src/games/gomoku/engine/engine.js';
import type { GomokuOptions } from '../../src/games/gomoku/options.js';
import type { Random } from '../../src/games/random.js';
import { balancedOpening, randomOpening } from '../../src/games/gomoku/openings.js';

/** A game of the engine against itself. */
export interface TrainingGame extends GomokuOptions {
  moves: number[];
  /** For each move after the opening: what the search chose, which is not always what was played, and its log-odds. */
  verdicts: { best: number; logOdds: number }[];
  /** Black's share of the point, or `null` for a game that was broken off. */
  result: number | null;
}

const LONGEST_GAME = 100;
const TABLE_BITS = 19;
const UNBALANCED_SHARE = 0.1;
const BALANCE = { margin: 200, positions: 500 };
/** Now and then a careless move is played, since a search meets far worse positions than good games do. */
const SLIP_CHANCE = 0.04;
const SLIP = { positions: 256, range: 500 };
const LARGEST_LOG_ODDS = 20;

/** Mostly the default game, and enough of the others for the network to know them. */
export function pickOptions(random: Random): GomokuOptions {
  const draw = random.next();
  if (draw < 0.1) return { size: 15, variant: 'renju' };
  if (draw < 0.13) return { size: 15, variant: 'standard' };
  return { size: draw < 0.19 ? 6 + random.below(15) : 15, variant: 'freestyle' };
}

export function pickOpening(engine: Engine, options: GomokuOptions, random: Random): number[] {
  if (random.next() < UNBALANCED_SHARE) return randomOpening(options.size, random);
  engine.forget(TABLE_BITS);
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
    engine.forget(TABLE_BITS);
    engine.setUp(options, opening);
  }
  while (game.moves.length < longest) {
    const seat = game.moves.length % 2;
    const engine = players[seat]!;
    const [best] = engine.search({ positions }, { thorough: true });
    if (!best) return { ...game, result: 0.5 };
    const logOdds = Math.max(-LARGEST_LOG_ODDS, Math.min(LARGEST_LOG_ODDS, engine.logOdds(best.score)));
    game.verdicts.push({ best: best.cell, logOdds });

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
