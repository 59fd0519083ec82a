// The tree of a game with no secrets, and what can be proved in it.
import type { MoveRecord } from './playouts.js';
import { maxBy, type Shares, type Step } from './rules.js';

/** How the game ends with best play, and in how many moves. */
export interface Proof {
  shares: Shares;
  plies: number;
}

export interface Node {
  step: Step;
  edges: Edge[] | undefined;
  visits: number;
  /** Of the results of all visits, by seat. */
  sums: number[];
  /** The judge's estimates, backed up by minimax. */
  minimax: Shares | undefined;
  proof: Proof | undefined;
}

export interface Edge {
  move: string;
  visits: number;
  /** For the seat that moves. */
  sum: number;
  /** The judge's estimate, and the share of attention that it earns. */
  guess: Shares | undefined;
  prior: number;
  /** The results of lines in which the seat made this move now or later (RAVE). */
  record: MoveRecord | undefined;
  laterVisits: number;
  laterSum: number;
  child: Node | undefined;
  /** In place of `child`, for a move that draws on chance. */
  outcomes: Node[] | undefined;
}

export const nodeOf = (step: Step): Node => ({
  step,
  edges: undefined,
  visits: 0,
  sums: Array<number>(step.table.seatCount).fill(0),
  minimax: step.result,
  proof: step.result && { shares: step.result, plies: 0 },
});

/** Of equal results, a quick win and a slow loss are better. */
export function provedWorth({ shares, plies }: Proof, seat: number): number {
  const share = shares[seat]!;
  return share === 1 ? 2 + 1 / (1 + plies) : share === 0 ? -1 - 1 / (1 + plies) : share;
}

/** A node is proved by one move that wins, or by a proof of every move. */
export function settle(node: Node): void {
  const { seat } = node.step;
  const proofs = node.edges!.flatMap(({ child }) => child?.proof ?? []);
  if (proofs.length === 0) return;
  const { shares, plies } = maxBy(proofs, (proof) => provedWorth(proof, seat));
  if (shares[seat] !== 1 && proofs.length < node.edges!.length) return;
  node.proof = { shares, plies: plies + 1 };
  node.minimax = shares;
}
