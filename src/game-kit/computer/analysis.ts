import type { Analysis } from '../../games/module.js';
import type { TreeSearch } from './tree-search.js';
import type { Edge } from './tree.js';

const MOVES_SHOWN = 3;
const LONGEST_GUESSED_LINE = 8;
/** Only a proof is certain. */
const DOUBT = 0.01;

function lineOf(search: TreeSearch, first: Edge): string[] {
  const line = [first.move];
  for (let { child } = first; child?.edges && (child.proof || line.length < LONGEST_GUESSED_LINE);) {
    const next: Edge = search.ranked(child)[0]!;
    line.push(next.move);
    child = next.child;
  }
  return line;
}

export function analysisOf(search: TreeSearch): Analysis {
  const { root } = search;
  let ceiling = 1;
  const best = search
    .ranked(root)
    .slice(0, MOVES_SHOWN)
    .map((edge) => {
      const value = search.valueOf(edge, root.step.seat);
      // A move that was hardly tried may have been lucky, and must not show more than those before it.
      ceiling = Math.min(ceiling, edge.child?.proof ? value : Math.max(DOUBT, Math.min(1 - DOUBT, value)));
      return { move: edge.move, winChance: Math.round(ceiling * 1000) / 1000, line: lineOf(search, edge) };
    });
  // Among three or more, a seat that cannot win may still choose who does, so only the mover's own win is certain.
  const isProved = root.proof && (root.sums.length <= 2 || root.proof.plies === 1);
  if (!isProved) return { best };
  const seat = root.proof!.shares[root.step.seat] === 1 ? root.step.seat : root.proof!.shares.indexOf(1);
  return { best, proved: true, ...(seat >= 0 && { forcedWin: { seat, line: best[0]!.line } }) };
}
