import type { GameModule } from '../../games/module.js';
import { computerRating } from '../../play/computers.js';
import type { Counted, Game } from '../../play/game.js';
import { fixedRating, NEWCOMER, ratingAfter, type Rival } from '../../play/rating.js';
import { type Earning, earningsOf, tookPart } from '../../play/earnings.js';
import {
  type LeaderboardId,
  nameOf,
  planRating,
  planRecord,
  planTrimBoardIndex,
  planWins,
  readRating,
} from '../../store/leaderboards.js';
import { planTally } from '../../store/players.js';
import { digest } from '../../store/receipts.js';
import { planRankingKey } from '../../store/seasons.js';
import type { Transaction } from '../../store/transaction.js';
import type { Context } from '../context.js';
import { zoneOf } from '../rooms/settings.js';
import { BoardsOfGame, type Scope, scopesOf } from './boards-of-game.js';
import { planPairCount } from './pair-limit.js';
import { schedulePeriodEnds } from './periods.js';

type Change = { before: number; after: number } | null;

/** Too short to tell who it was, and long enough to tell a few opponents apart. */
const TAG_LENGTH = 3;

async function zonesOf({ timeZone }: Context, tx: Transaction, { setup }: Game): Promise<Counted> {
  return { appZone: timeZone, roomZone: setup.room === null ? undefined : await zoneOf(tx, setup.room, timeZone) };
}

async function planRatings(
  tx: Transaction,
  module: GameModule,
  game: Game,
  board: LeaderboardId,
  earnings: Earning[],
): Promise<Change[]> {
  const { players, options, result } = game;
  const name = nameOf(board);
  const rivals = await Promise.all(
    players.map(async (player, seat): Promise<Rival | null> => {
      const place = result!.places[seat]!;
      if (player.computer) {
        const rating = computerRating(module, options, player);
        return { place, rating: fixedRating(rating), tag: String(Math.round(rating)) };
      }
      if (player.id === undefined || !tookPart(game, module, seat)) return null;
      return {
        place,
        rating: (await readRating(tx, name, player.id)) ?? NEWCOMER,
        tag: digest(player.id).slice(0, TAG_LENGTH),
      };
    }),
  );
  const changes: Change[] = players.map(() => null);
  for (const { seat, playerId } of earnings) {
    const own = rivals[seat]!;
    const others = rivals.filter((rival): rival is Rival => rival !== null && rival !== own);
    if (others.length === 0 || game.verdict) continue;
    const after = ratingAfter(own.rating, own.place, others);
    planRating(tx, board, playerId, after, game.finishedAt!);
    changes[seat] = { before: own.rating.rating, after: after.rating };
  }
  return changes;
}

function planRecords(tx: Transaction, boards: BoardsOfGame, game: Game, earning: Earning): Promise<void>[] {
  return boards
    .records(earning)
    .map(([board, value]) => planRecord(tx, board, earning.playerId, { value, at: game.finishedAt! }));
}

async function planScope(
  tx: Transaction,
  module: GameModule,
  game: Game,
  scope: Scope,
  earnings: Earning[],
): Promise<Change[]> {
  const boards = new BoardsOfGame(module, game, scope);
  planRankingKey(tx, game.type, boards.rating.rules);
  for (const earning of earnings) {
    for (const board of [...boards.wins(earning), ...boards.winsInAllGames(earning)])
      planWins(tx, board, earning.playerId, 1, game.finishedAt!);
  }
  if (earnings.some(({ tally }) => tally === 'won')) schedulePeriodEnds(tx, scope.room && game.setup.room, scope.zone);
  const records = earnings.flatMap((earning) => planRecords(tx, boards, game, earning));
  return (await Promise.all([planRatings(tx, module, game, boards.rating, earnings), ...records]))[0];
}

/** Counts a game that has just ended, and gives it with its ratings and a note of what was counted. */
export async function planScoring(context: Context, tx: Transaction, module: GameModule, game: Game): Promise<Game> {
  const earnings = earningsOf(game, module);
  if (earnings.length === 0) return game;
  for (const { playerId, tally } of earnings) {
    if (tally) planTally(tx, playerId, game.type, tally, 1);
    planTrimBoardIndex(tx, playerId);
  }
  const [counted] = await Promise.all([zonesOf(context, tx, game), planPairCount(context, tx, game, 1)]);
  const scopes = scopesOf(game, counted);
  const changes = await Promise.all(scopes.map((scope) => planScope(tx, module, game, scope, earnings)));
  scopes.forEach(
    (scope, index) =>
      (counted[scope.changes] = changes[index]!.map((change) => change && change.after - change.before)),
  );
  const ratings = changes[0]!.map(
    (change) => change && { before: Math.round(change.before), after: Math.round(change.after) },
  );
  return { ...game, counted, result: { ...game.result!, ratings } };
}

/** A signed win counts on `fewest-moves` alone. */
export async function planClaim(
  context: Context,
  tx: Transaction,
  module: GameModule,
  game: Game,
  earning: Earning,
): Promise<Game> {
  const counted = await zonesOf(context, tx, game);
  const planned = scopesOf(game, counted).flatMap((scope) => {
    const boards = new BoardsOfGame(module, game, scope);
    planRankingKey(tx, game.type, boards.rating.rules);
    return planRecords(tx, boards, game, { ...earning, score: null });
  });
  await Promise.all(planned);
  return { ...game, counted };
}
