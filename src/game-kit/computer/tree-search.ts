import type { Effort } from './effort.js';
import { Playouts } from './playouts.js';
import { maxBy, type Judge, type Shares, type Step } from './rules.js';
import type { Simulator } from './simulator.js';
import { nodeOf, provedWorth, settle, type Edge, type Node } from './tree.js';

const BY_PLAYOUTS = { exploration: 0.45, laterWeight: 60, doubt: 0.6 };
const BY_JUDGE = { exploration: 1, temperature: 0.08, minimaxWeight: 0.4, doubt: 0.25 };
/** Past so many outcomes of one move, those that are known stand for all, so that the tree can grow deeper. */
const MOST_OUTCOMES = 40;
const OUTCOMES_TO_GUESS = 3;
/** The rest of the budget makes sure that the chosen move does not lose at once. */
const SHARE_OF_BUDGET = 0.95;

/**
 * Monte Carlo tree search that backs up proofs, for a game with no secrets. A new position is judged by what was learnt,
 * or else by a playout.
 */
export class TreeSearch {
  readonly root: Node;
  private readonly playouts: Playouts;
  private readonly known = new Map<string, Node>();

  /** With `merges`, all ways to one position in as many moves share a node. */
  constructor(
    private readonly simulator: Simulator,
    from: Step,
    private readonly effort: Effort,
    private readonly merges: boolean,
    private readonly judge: Judge | undefined,
  ) {
    this.root = nodeOf(from);
    this.playouts = new Playouts(simulator, effort);
  }

  run(): this {
    const { root, effort, playouts } = this;
    this.expand(root);
    while (!root.proof && playouts.line++ < effort.visits && !effort.isSpent(SHARE_OF_BUDGET)) this.visit(root, 0);
    while (!root.proof && effort.horizon > 1 && !effort.isLate()) {
      const best = this.ranked(root)[0]!;
      if (best.outcomes) break;
      const child = this.follow(root, best);
      if (child.edges || child.proof || child.step.round) break;
      this.expand(child);
      settle(root);
    }
    return this;
  }

  /** The best first. A move that was tried less often has to look better by more. */
  ranked(node: Node): Edge[] {
    const { seat } = node.step;
    const { doubt } = this.judge ? BY_JUDGE : BY_PLAYOUTS;
    const worth = (edge: Edge): number =>
      edge.child?.proof
        ? provedWorth(edge.child.proof, seat)
        : this.valueOf(edge, seat) - doubt / Math.sqrt(edge.visits + 1);
    return node.edges!.toSorted((one, other) => worth(other) - worth(one));
  }

  /** The share that the seat can expect after its move. */
  valueOf(edge: Edge, seat: number): number {
    const { child, visits, guess } = edge;
    if (child?.proof) return child.proof.shares[seat]!;
    const mean = child?.visits ? child.sums[seat]! / child.visits : visits > 0 ? edge.sum / visits : 0;
    if (guess) {
      const minimax = (child?.minimax ?? guess)[seat]!;
      return visits === 0 ? minimax : mean + (minimax - mean) * BY_JUDGE.minimaxWeight;
    }
    const later = Math.sqrt(BY_PLAYOUTS.laterWeight / (3 * visits * (1 + visits / 50) + BY_PLAYOUTS.laterWeight));
    return mean + (edge.laterSum / edge.laterVisits - mean) * later;
  }

  private visit(node: Node, depth: number): Shares {
    const shares = node.proof?.shares ?? (node.edges ? this.descend(node, depth) : this.estimate(node, depth));
    node.visits++;
    for (let seat = 0; seat < shares.length; seat++) node.sums[seat]! += shares[seat]!;
    return shares;
  }

  private estimate(node: Node, depth: number): Shares {
    const { judge } = this;
    // A first playout is cheaper than a look at every move, and most nodes get no second.
    if (depth < this.effort.horizon && !node.step.round && (judge || node.visits > 0)) this.expand(node);
    return node.minimax ?? judge?.(node.step) ?? this.playouts.playOut(node.step);
  }

  private descend(node: Node, depth: number): Shares {
    const { seat } = node.step;
    const edge = this.select(node);
    const shares = this.visit(this.follow(node, edge), depth + 1);
    edge.visits++;
    edge.sum += shares[seat]!;
    if (this.judge) {
      if (edge.outcomes) edge.guess = edge.guess!.map((old, each) => old + (shares[each]! - old) / (edge.visits + 1));
      this.backUpMinimax(node);
    } else {
      this.playouts.credit(edge.record!, shares);
      for (const each of node.edges!) {
        if (each.record!.line !== this.playouts.line) continue;
        each.laterVisits++;
        each.laterSum += shares[seat]!;
      }
    }
    if (edge.child?.proof) settle(node);
    return shares;
  }

  private select({ edges, visits, step: { seat } }: Node): Edge {
    const reach = this.judge
      ? BY_JUDGE.exploration * Math.sqrt(visits)
      : BY_PLAYOUTS.exploration * Math.sqrt(Math.log(visits + 1));
    return maxBy(edges!, (edge) => {
      if (edge.child?.proof) return provedWorth(edge.child.proof, seat);
      const curiosity = this.judge ? edge.prior / (1 + edge.visits) : 1 / Math.sqrt(1 + edge.visits);
      return this.valueOf(edge, seat) + reach * curiosity;
    });
  }

  private follow({ step }: Node, edge: Edge): Node {
    const { simulator } = this;
    const { outcomes } = edge;
    if (!outcomes) return (edge.child ??= this.nodeAt(simulator.after(step, edge.move), this.merges));
    if (outcomes.length >= MOST_OUTCOMES && new Set(outcomes.slice(0, MOST_OUTCOMES)).size > MOST_OUTCOMES / 2) {
      if (outcomes.length ** 2 > MOST_OUTCOMES * edge.visits) return simulator.tools.random.pick(outcomes);
    }
    const outcome = this.nodeAt(simulator.after(step, edge.move), true);
    outcomes.push(outcome);
    return outcome;
  }

  private nodeAt(step: Step, isShared: boolean): Node {
    if (!isShared || step.result) return nodeOf(step);
    const { moves, position } = step.table;
    const history = this.merges ? `${moves.length} ${moves.at(-1)!.seat}` : JSON.stringify(moves);
    const key = `${history} ${step.seat} ${JSON.stringify(position)}`;
    let node = this.known.get(key);
    if (!node) this.known.set(key, (node = nodeOf(step)));
    return node;
  }

  /** Tries every move, but keeps only the positions that end the game: most are never visited. */
  private expand(node: Node): void {
    const { simulator, judge } = this;
    const { step } = node;
    const moves = step.table.moves.slice();
    const edges: Edge[] = [];
    let hasEnding = false;
    for (const move of simulator.tools.random.shuffled(simulator.legal(step))) {
      const next = simulator.afterOn(step, move, moves);
      const isChance = simulator.drewChance;
      const ends = next.result !== undefined && !isChance;
      const guess = judge && (isChance ? this.guessChance(step, move) : (next.result ?? judge(next)));
      const record = judge ? undefined : this.playouts.recordOf(step.seat, move);
      moves.pop();
      hasEnding ||= ends;
      edges.push({
        move,
        visits: 0,
        sum: 0,
        guess,
        prior: 0,
        record,
        laterVisits: 2,
        laterSum: record ? (2 * record.sum) / record.visits : 0,
        child: ends ? nodeOf(next) : undefined,
        outcomes: isChance ? [] : undefined,
      });
    }
    if (edges.length === 0) {
      node.minimax = simulator.even;
      return;
    }
    node.edges = edges;
    if (judge) this.weigh(node);
    if (hasEnding) settle(node);
  }

  private guessChance(step: Step, move: string): Shares {
    const guess = this.simulator.even.map(() => 0);
    for (let tried = 0; tried < OUTCOMES_TO_GUESS; tried++) {
      const next = this.simulator.after(step, move);
      (next.result ?? this.judge!(next)).forEach((share, seat) => (guess[seat]! += share / OUTCOMES_TO_GUESS));
    }
    return guess;
  }

  private weigh(node: Node): void {
    const { seat } = node.step;
    let total = 0;
    for (const edge of node.edges!) total += edge.prior = Math.exp(edge.guess![seat]! / BY_JUDGE.temperature);
    for (const edge of node.edges!) edge.prior /= total;
    this.backUpMinimax(node);
  }

  private backUpMinimax(node: Node): void {
    const { seat } = node.step;
    node.minimax = undefined;
    for (const { child, guess } of node.edges!) {
      const shares = child?.minimax ?? guess!;
      if (!node.minimax || shares[seat]! > node.minimax[seat]!) node.minimax = shares;
    }
  }
}
