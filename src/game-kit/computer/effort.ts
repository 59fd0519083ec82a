import type { DialScale, Level, ThinkingTools } from '../../games/module.js';
import type { Simulator } from './simulator.js';

export const SETTINGS: Readonly<Record<Level, number>> = { easy: 0.1, medium: 0.4, hard: 0.7, master: 1 };

const RATINGS: Readonly<Record<Level, number>> = { easy: 900, medium: 1300, hard: 1700, master: 2200 };

/** Nominal, since what a longer look is worth differs from game to game. */
export const SCALE: DialScale = {
  points: [[0, 750], ...Object.entries(SETTINGS).map(([level, at]) => [at, RATINGS[level as Level]] as const)],
  levels: RATINGS,
};

/** The speed of plain rules on a small server, which turns a time limit into a repeatable one. */
const POSITIONS_A_MS = 100;
/** The rest is for answering. */
const USABLE_TIME = 0.95;
/** Rules that are too slow to count their positions are stopped before the service gives up on the worker. */
const REPEATABLE_GRACE_MS = 2000;
/** Bounds the memory of a long search. */
const MOST_VISITS = 200_000;
const VISITS = { least: 4, growth: 2000 };
const WEAKEST_SHARE = 1 / 30;
const HORIZON_GROWTH = 12;
/** Between these settings the computer comes to use what it has learnt, on more and more of its moves. */
const LEARNT_FROM = { first: 0.55, always: 0.95 };

/** How far one move's thinking may look. A lower setting tries fewer lines, and follows them less far. */
export class Effort {
  /** Lines to try. */
  readonly visits: number;
  /** Moves ahead that are looked at one by one. */
  readonly horizon: number;
  readonly usesLearning: boolean;
  private readonly positions: number;
  private readonly ms: number;
  private readonly began: number;

  constructor(
    setting: number,
    private readonly simulator: Simulator,
    readonly tools: ThinkingTools,
  ) {
    const { thinkMs, repeatable, now, random } = tools;
    const isFull = setting >= 1;
    const counted = thinkMs * POSITIONS_A_MS * WEAKEST_SHARE ** (1 - setting);
    this.visits = isFull ? MOST_VISITS : Math.round(VISITS.least * VISITS.growth ** setting);
    this.horizon = isFull ? Infinity : Math.floor(HORIZON_GROWTH ** setting + random.next() * setting);
    this.usesLearning = random.next() < (setting - LEARNT_FROM.first) / (LEARNT_FROM.always - LEARNT_FROM.first);
    this.positions = isFull && !repeatable ? Infinity : counted;
    this.ms = repeatable ? 2 * thinkMs + REPEATABLE_GRACE_MS : thinkMs * USABLE_TIME;
    this.began = now();
  }

  /** Whether this share of the budget has been used. */
  isSpent(share = 1): boolean {
    return this.simulator.work >= this.positions * share || this.isLate(share);
  }

  isLate(share = 1): boolean {
    return this.tools.now() - this.began >= this.ms * (this.tools.repeatable ? 1 : share);
  }
}
