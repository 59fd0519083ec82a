import type { Analysis } from '../../games/module.js';
import type { TreeSearch } from './tree-search.js';
import type { Edge } from './tree.js';

const MOVES_SHOWN = 3;
const LONGEST_GUESSED_LINE = 8;
/** Only a proof is certain. */
const DOUBT = 0.01;

const uncertain = (share: number): number => Math.max(DOUBT, Math.min(1 - DOUBT, share));
const rounded = (share: number): number => Math.round(share * 1000) / 1000;

function lineOf(search: TreeSearch, first: Edge): string[] {
  const line = [first.move];
  for (let { child } = first; child?.edges && (child.proof || line.length < LONGEST_GUESSED_LINE);) {
    const next: Edge = search.ranked(child)[0]!;
    line.push(next.move);
    child = next.child;
  }
  return line;
}

/** For a search that proves nothing, and has no lines. */
export function estimatesOf(ranked: readonly { move: string; share: number }[]): Analysis {
  let ceiling = 1;
  const best = ranked.slice(0, MOVES_SHOWN).map(({ move, share }) => {
    ceiling = Math.min(ceiling, uncertain(share));
    return { move, winChance: rounded(ceiling), line: [move] };
  });
  return { best };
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
      ceiling = Math.min(ceiling, edge.child?.proof ? value : uncertain(value));
      return { move: edge.move, winChance: rounded(ceiling), line: lineOf(search, edge) };
    });
  // Among three or more, a seat that cannot win may still choose who does, so only the mover's own win is certain.
  const isProved = root.proof && (root.sums.length <= 2 || root.proof.plies === 1);
  if (!isProved) return { best };
  const seat = root.proof!.shares[root.step.seat] === 1 ? root.step.seat : root.proof!.shares.indexOf(1);
  return { best, proved: true, ...(seat >= 0 && { forcedWin: { seat, line: best[0]!.line } }) };
}
