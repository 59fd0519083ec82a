import { isKnownLoss, knownLine } from './book.js';
import { type Analysis, otherSeat, type ThinkingTools } from '../module.js';
import { chanceAt, SCORE_UNIT } from './estimates.js';
import { Proofs } from './proofs.js';
import { columnName } from './read-column.js';
import type { Search } from './search.js';
import { beginThinking, budgetOf } from './thinking.js';

const MARGIN = 4 * SCORE_UNIT;
/** 0 and 1 are kept for what is proved. */
const DOUBT = 0.02;
/** The rest of the budget is for the winning line. */
const SHARE_FOR_OTHER_MOVES = 0.7;

function chanceOf({ least, most }: Proofs['moves'][number], score: number): number {
  const [low, high] = [Math.sign(least), Math.sign(most)];
  if (low === high) return (low + 1) / 2;
  const guess = Math.round(100 * chanceAt(score)) / 100;
  return Math.max(low === 0 ? 0.5 : DOUBT, Math.min(high === 0 ? 0.5 : 1 - DOUBT, guess));
}

/** Perfect play to the four. Once the budget is spent the winner still wins, though perhaps not the quickest way. */
function lineToWin(search: Search, first: number, moverWins: boolean): number[] {
  const line = [first];
  if (search.winningColumn() === first) return line;
  for (let isWinner = !moverWins; ; isWinner = !isWinner) {
    search.play(line.at(-1)!);
    const winning = search.winningColumn();
    if (winning !== undefined) return [...line, winning];
    const proofs = new Proofs(search, search.openColumns());
    if (isWinner) proofs.findKnownWin();
    proofs.findBest();
    line.push(proofs.choice);
  }
}

/** What the search could not prove in its time may be known from the opening book. */
function withBook(columns: readonly number[], best: Analysis['best']): Analysis {
  const redMoves = columns.length % 2 === 0;
  const line = (redMoves || isKnownLoss(columns)) && knownLine(columns)?.map(columnName);
  if (!line) return { best };
  const others = best
    .filter(({ move }) => move !== line[0])
    .map((each) => (redMoves ? each : { ...each, winChance: 0 }));
  return {
    best: [{ move: line[0]!, winChance: Number(redMoves), line }, ...others],
    proved: true,
    forcedWin: { seat: 0, line },
  };
}

export function analyse(columns: readonly number[], tools: ThinkingTools): Analysis {
  const { search, ranked, proofs } = beginThinking(columns, budgetOf(tools), { margin: MARGIN });
  proofs.findOutcome();
  search.share = SHARE_FOR_OTHER_MOVES;
  if (proofs.outcome !== undefined) proofs.findEveryOutcome();
  search.share = 1;
  proofs.findBest();

  const { choice, outcome } = proofs;
  const chances = proofs.moves.map((move, at) => ({ column: move.column, chance: chanceOf(move, ranked[at]!.score) }));
  const top = chances.find(({ column }) => column === choice)!.chance;
  const line = (outcome ? lineToWin(search, choice, outcome > 0) : [choice]).map(columnName);
  const others = chances
    .filter(({ column }) => column !== choice)
    .map(({ column, chance }) => ({
      move: columnName(column),
      winChance: Math.min(chance, top),
      line: [columnName(column)],
    }))
    .sort((one, other) => other.winChance - one.winChance);
  const best = [{ move: columnName(choice), winChance: top, line }, ...others];
  if (outcome === undefined) return withBook(columns, best);
  const mover = columns.length % 2;
  return {
    best,
    proved: true,
    ...(outcome !== 0 && { forcedWin: { seat: outcome > 0 ? mover : otherSeat(mover), line } }),
  };
}
