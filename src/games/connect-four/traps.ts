// Perfect play has nothing to offer in a lost position. This looks for the move after which the other side is most
// likely to go wrong, taking it to choose among the moves that look good by rules of thumb.
import { chanceAt, type Estimate, estimates, type Outlook, SCORE_UNIT } from './estimates.js';
import type { Search } from './search.js';

const OWN_OUTLOOK: Outlook = { depth: 3, sight: 'learnt', margin: SCORE_UNIT };
const OWN_MOVES = 3;
/** A reply that looks worse by so much is e times less likely. */
const TASTE = 20;
const OTHER_OUTLOOK: Outlook = { depth: 5, sight: 'whole', margin: 2 * TASTE };
const MOST_REPLIES = 4;
const TABLE_POSITIONS = 2 ** 12;

function likelyMoves(search: Search, columns: readonly number[], outlook: Outlook): Estimate[] {
  search.setBoard(columns);
  search.clearTable(TABLE_POSITIONS);
  const ranked = estimates(search, outlook);
  return ranked.filter(({ score }) => score > ranked[0]!.score - outlook.margin);
}

/** The chance of the side that has just moved, looking so many replies ahead. */
function chanceAfter(search: Search, columns: readonly number[], replies: number): number {
  if (search.isSpent()) return 0;
  const likely = likelyMoves(search, columns, OTHER_OUTLOOK);
  const top = likely[0]!.score;
  if (search.isDecided(top)) return chanceAt(-top);
  let [sum, weights] = [0, 0];
  for (const { column, score } of likely) {
    const weight = Math.exp((score - top) / TASTE);
    sum += weight * chanceOnTurn(search, [...columns, column], replies - 1);
    weights += weight;
  }
  return sum / weights;
}

function chanceOnTurn(search: Search, columns: readonly number[], replies: number): number {
  const moves = likelyMoves(search, columns, OWN_OUTLOOK).slice(0, OWN_MOVES);
  const top = moves[0]!.score;
  if (replies === 0 || top > 0 || search.isDecided(top)) return chanceAt(top);
  return Math.max(...moves.map(({ column }) => chanceAfter(search, [...columns, column], replies)));
}

/** The best trap among the choices, as far ahead as the budget reaches. With no budget it is the first. */
export function trappingColumn(search: Search, columns: readonly number[], choices: readonly number[]): number {
  let best = choices[0]!;
  for (let replies = 1; replies <= MOST_REPLIES; replies++) {
    const chances = choices.map((column) => chanceAfter(search, [...columns, column], replies));
    if (search.isSpent()) break;
    best = choices[chances.indexOf(Math.max(...chances))]!;
  }
  return best;
}
