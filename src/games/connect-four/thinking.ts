import type { ThinkingTools } from '../module.js';
import { estimates, SCORE_UNIT, type Estimate, type Outlook } from './estimates.js';
import { Proofs } from './proofs.js';
import { Search, type Budget } from './search.js';
import { trappingColumn } from './traps.js';

/** A small server's search speed, which turns a time limit into a repeatable node limit. */
const POSITIONS_A_MS = 6000;
/** The rest is for setting up and answering. */
const USABLE_TIME = 0.9;
/** With fewer discs no proof ends in a few seconds, and with more every proof is quick. */
const DISCS_FOR_PROOFS = { first: 6, sure: 14 };
const ESTIMATE_SHARE = 0.15;
const DEPTH_BEFORE_SURE_PROOF = 8;
/** An opening that seems worse than this is given less of the budget for proofs, and the rest for traps. */
const LOSING = { score: -SCORE_UNIT, proofShare: 0.5 };
const ESTIMATE_TABLE = 2 ** 19;

export const positionsIn = (ms: number): number => ms * POSITIONS_A_MS;

export function budgetOf({ now, thinkMs, repeatable }: ThinkingTools): Budget {
  if (repeatable) return { positions: positionsIn(thinkMs) };
  const start = now();
  return { positions: Infinity, timeUsed: () => (now() - start) / (thinkMs * USABLE_TIME) };
}

/** Ranks the moves by estimate, and readies the search to prove what it can of them in the rest of the budget. */
export function beginThinking(
  columns: readonly number[],
  budget: Budget,
  outlook: Pick<Outlook, 'leanings' | 'margin'>,
): { search: Search; ranked: Estimate[]; proofs: Proofs; canProve: boolean } {
  const search = new Search(columns, budget);
  const isOpening = columns.length < DISCS_FOR_PROOFS.sure;
  const depth = isOpening ? search.learntDiscs - columns.length : DEPTH_BEFORE_SURE_PROOF;
  search.share = ESTIMATE_SHARE;
  search.clearTable(Math.min(budget.positions, ESTIMATE_TABLE));
  const ranked = estimates(search, { ...outlook, depth, sight: isOpening ? 'learnt' : 'whole' });
  search.share = 1;
  // Each disc more leaves about half as much to search.
  search.clearTable(Math.min(budget.positions, 2 ** (37 - columns.length)));
  const proofs = new Proofs(
    search,
    ranked.map(({ column }) => column),
  );
  return { search, ranked, proofs, canProve: columns.length >= DISCS_FOR_PROOFS.first };
}

/** The best move that the budget can find. `orKnown` is asked if that proves no win. */
export function bestColumn(
  columns: readonly number[],
  budget: Budget,
  leanings: readonly number[],
  orKnown?: () => number | undefined,
): number {
  const { search, ranked, proofs, canProve } = beginThinking(columns, budget, { leanings, margin: 0 });
  const winning = search.winningColumn();
  if (winning !== undefined) return winning;
  const { score } = ranked[0]!;
  if (columns.length < DISCS_FOR_PROOFS.sure && score < LOSING.score && !search.isDecided(score)) {
    search.share = LOSING.proofShare;
    if (canProve) proofs.findOutcome();
    search.share = 1;
    if (!proofs.isSafe) {
      const trap = trappingColumn(search, columns, proofs.hopes);
      return orKnown?.() ?? trap;
    }
  }
  if (canProve) proofs.findBest();
  return (proofs.outcome === undefined ? orKnown?.() : undefined) ?? proofs.choice;
}
