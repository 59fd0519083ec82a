import type { Random } from '../../games/random.js';
import type { Effort } from './effort.js';
import { Playouts } from './playouts.js';
import { maxBy, type Judge, type Shares, type Step } from './rules.js';
import type { Simulator } from './simulator.js';

const EXPLORATION = { root: 1.5, below: 0.6 };
/** An average starts as if it had so many visits at the value of a broader one. */
const BORROWED_VISITS = 4;
const HUNCH = { mostWorlds: 1500, visitsAWorld: 6, sharpness: 5, evenShare: 0.1 };
/** Playouts can tell a few moves apart, but not many, so with many the hunch gets more of the budget. */
const SHORTLIST = { length: 12, firstCut: 8, shareOfBudget: { few: 0.4, many: 0.7 } };
/** A move with less than this share of the best one's visits is left out of a mixed choice. */
const LEAST_IN_MIX = 0.2;
const DEEPEST = 40;

interface Average {
  visits: number;
  sum: number;
  /** How often the move could be made, which differs between worlds. */
  offers: number;
}

type Averages = Map<string, Average>;

function averageIn(averages: Averages, move: string): Average {
  let average = averages.get(move);
  if (!average) averages.set(move, (average = { visits: 0, sum: 0, offers: 0 }));
  return average;
}

const meanOf = ({ sum, visits }: Average, broader: number): number =>
  (sum + BORROWED_VISITS * broader) / (visits + BORROWED_VISITS);

export interface Choice {
  move: string;
  visits: number;
  share: number;
}

/** For a round, in which whoever always makes the same move can be read. */
export function mixedChoice(ranked: readonly Choice[], random: Random): string {
  const mix = ranked.filter(({ visits }) => visits >= ranked[0]!.visits * LEAST_IN_MIX);
  let drawn = random.next() * mix.reduce((sum, { visits }) => sum + visits, 0);
  return (mix.find(({ visits }) => (drawn -= visits) < 0) ?? ranked[0]!).move;
}

/**
 * Information-set tree search, for secrets and for moves that are made at once. Each line is played in a world that is
 * drawn anew, and in it every seat chooses by what that seat sees.
 */
export class SampledSearch {
  private readonly playouts: Playouts;
  private readonly sets = new Map<string, Averages>();

  constructor(
    private readonly simulator: Simulator,
    private readonly drawWorld: () => Step,
    private readonly effort: Effort,
    private readonly judge: Judge | undefined,
  ) {
    this.playouts = new Playouts(simulator, effort);
  }

  /** The best first. `hunch` says roughly how good a position is for the seat, and steers the search to the likely moves. */
  rank(legal: readonly string[], hunch: ((step: Step) => number) | undefined): Choice[] {
    const { simulator, effort } = this;
    const { random } = simulator.tools;
    const moves = random.shuffled(legal);
    const priors = hunch ? this.priorsOf(moves, hunch) : moves.map(() => 1 / moves.length);
    const choices = moves.map((move, index) => ({ move, prior: priors[index]!, visits: 0, sum: 0, offers: 0 }));
    const all = { visits: 0, sum: 0, offers: 0 };

    while (all.visits < effort.visits && !effort.isSpent()) {
      const world = this.drawWorld();
      const [mean, reach] = [meanOf(all, simulator.even[0]!), EXPLORATION.root * Math.sqrt(all.visits + 1)];
      const choice = maxBy(choices, (each) => meanOf(each, mean) + (reach * each.prior) / (1 + each.visits));
      const share = this.visit(simulator.after(world, choice.move), 1)[world.seat]!;
      for (const average of [choice, all]) {
        average.visits++;
        average.sum += share;
      }
    }
    const mean = meanOf(all, simulator.even[0]!);
    const weightOf = (each: (typeof choices)[number]): number =>
      each.visits + each.prior * (1 + BORROWED_VISITS) + meanOf(each, mean);
    return choices
      .sort((one, other) => weightOf(other) - weightOf(one))
      .map((each) => ({ move: each.move, visits: each.visits, share: meanOf(each, mean) }));
  }

  /** Moves are tried in the same worlds, so that luck falls on all alike. Of many, the worse half is dropped as the worlds double. */
  private priorsOf(moves: readonly string[], hunch: (step: Step) => number): number[] {
    const { simulator, effort } = this;
    const all = moves.map((move) => ({ move, mean: 0 }));
    const shareOfBudget = SHORTLIST.shareOfBudget[moves.length > SHORTLIST.length ? 'many' : 'few'];
    const mostWorlds = Math.min(HUNCH.mostWorlds, effort.visits / HUNCH.visitsAWorld);
    let [kept, worlds, nextCut] = [all, 0, SHORTLIST.firstCut];
    do {
      const world = this.drawWorld();
      worlds++;
      for (const each of kept) each.mean += (hunch(simulator.after(world, each.move)) - each.mean) / worlds;
      if (worlds < nextCut) continue;
      nextCut *= 2;
      kept = kept.toSorted((one, other) => other.mean - one.mean).slice(0, Math.max(SHORTLIST.length, kept.length / 2));
    } while (worlds < mostWorlds && !effort.isSpent(shareOfBudget));
    const most = Math.max(...kept.map(({ mean }) => mean));
    const spread = most - Math.min(...all.map(({ mean }) => mean)) || 1;
    const weights = all.map((each) =>
      kept.includes(each) ? Math.exp((HUNCH.sharpness * (each.mean - most)) / spread) : 0,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => ((1 - HUNCH.evenShare) * weight) / total + HUNCH.evenShare / moves.length);
  }

  private visit(step: Step, depth: number): Shares {
    if (step.result) return step.result;
    const { simulator, playouts } = this;
    const { seat, round } = step;
    // A round is always played to its end, since half of one says nothing.
    const shared = round || depth < Math.min(DEEPEST, this.effort.horizon) ? this.setOf(step, null) : undefined;
    const legal = shared ? simulator.legal(step) : [];
    const isNew = shared?.size === 0;
    for (const move of legal) averageIn(shared!, move).offers++;
    if (legal.length === 0 || (isNew && !round)) return this.judge?.(step) ?? playouts.playOut(step);

    // A seat's own hand seldom comes twice, so what all can see says more at first.
    const own = this.setOf(step, seat);
    const move = maxBy(simulator.tools.random.shuffled(legal), (each) => {
      const [broad, narrow] = [shared!.get(each)!, own.get(each)];
      const mean = meanOf(broad, simulator.even[0]!);
      const tries = narrow && own.size >= legal.length ? narrow.visits : broad.visits;
      const curiosity = Math.sqrt(Math.log(broad.offers + 1) / (tries + 0.5));
      return (narrow ? meanOf(narrow, mean) : mean) + EXPLORATION.below * curiosity;
    });
    const next = simulator.after(step, move);
    const isLeaf = isNew && !next.result && next.round?.began !== round?.began;
    const shares = isLeaf ? (this.judge?.(next) ?? playouts.playOut(next)) : this.visit(next, depth + 1);
    for (const average of [shared!.get(move)!, averageIn(own, move)]) {
      average.visits++;
      average.sum += shares[seat]!;
    }
    return shares;
  }

  private setOf({ table, seat, round }: Step, viewer: number | null): Averages {
    const state = this.simulator.rules.view(round?.began ?? table, viewer, false);
    const key = `${table.moves.length} ${seat} ${viewer} ${JSON.stringify(state)}`;
    let set = this.sets.get(key);
    if (!set) this.sets.set(key, (set = new Map()));
    return set;
  }
}
