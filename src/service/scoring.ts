import { rulesOf } from '../games/catalog.js';
import type { Game } from '../play/game.js';
import { rankingKey } from '../play/options.js';
import { PERIOD_UNITS, spanAround } from '../play/periods.js';
import { computerRating, NEWCOMER, POINTS, ratingAfter } from '../play/rating.js';
import { type Earning, earningsOf } from '../play/results.js';
import { type BoardId, holdRating, planRank, planTrimBoardIndex } from '../store/leaderboards.js';
import type { Transaction } from '../store/transaction.js';
import { planTally } from '../store/players.js';

/** The app's all-time board of a metric, and the room's if the game has one. */
function allTimeBoards(game: Game, metric: BoardId['metric'], against: BoardId['against']): BoardId[] {
  const board = {
    type: game.type,
    rules: rankingKey(rulesOf(game.type), game.options),
    metric,
    against,
    span: null,
    room: null,
  };
  return game.setup.ladder === null ? [board] : [board, { ...board, room: game.setup.ladder }];
}

function planInEveryPeriod(tx: Transaction, game: Game, boards: BoardId[], playerId: string, value: number): void {
  const at = game.finishedAt!;
  const spans = [null, ...PERIOD_UNITS.map((unit) => spanAround(unit, at))];
  for (const board of boards) for (const span of spans) planRank(tx, { ...board, span }, playerId, value, at);
}

export function planFewestMoves(tx: Transaction, game: Game, { playerId, against, movesToWin }: Earning): void {
  if (movesToWin === null) return;
  planInEveryPeriod(tx, game, allTimeBoards(game, 'fewest-moves', against), playerId, movesToWin);
}

async function planRatings(tx: Transaction, game: Game, board: BoardId, earnings: Earning[]): Promise<void> {
  const held = await Promise.all(earnings.map(({ playerId }) => holdRating(tx, board, playerId)));
  const before = held.map((rating) => rating ?? NEWCOMER);
  for (const [index, { playerId, outcome, opponent }] of earnings.entries()) {
    const opponentRating = opponent.computer ? computerRating(opponent.computer) : before[1 - index]!;
    const after = ratingAfter(before[index]!, [{ opponent: opponentRating, points: POINTS[outcome] }]);
    planRank(tx, board, playerId, Math.round(after.rating), game.finishedAt!, after);
  }
}

/** Counts a game in the same commit that ends it, which is why it counts exactly once. */
export async function planScoring(tx: Transaction, game: Game): Promise<void> {
  const earnings = earningsOf(game);
  if (earnings.length === 0) return;
  for (const earning of earnings) {
    const { playerId, outcome, against } = earning;
    planTally(tx, playerId, game.type, outcome);
    planTrimBoardIndex(tx, playerId);
    planFewestMoves(tx, game, earning);
    if (outcome !== 'won') continue;
    planInEveryPeriod(
      tx,
      game,
      [...allTimeBoards(game, 'wins', 'any'), ...allTimeBoards(game, 'wins', against)],
      playerId,
      1,
    );
  }
  await Promise.all(allTimeBoards(game, 'rating', 'any').map((board) => planRatings(tx, game, board, earnings)));
}
