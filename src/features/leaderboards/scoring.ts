import { computerRating } from '../../core/play/computers.js';
import type { Counted, Game } from '../../core/play/game.js';
import type { Context } from '../../core/service/context.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { GameModule } from '../../games/module.js';
import { isBanned } from '../moderation/index.js';
import { BoardsOfGame, type MixedBoard } from './boards-of-game.js';
import { isUsedUp, pairCounter, planCount, winCounters } from './daily-limits.js';
import { schedulePeriodEnds } from './periods.js';
import { outcomesOf, tookPart, type Outcome } from './rules/outcomes.js';
import { fixedRating, NEWCOMER, ratingAfter, type Rival } from './rules/rating.js';
import { rivalTeams } from './rules/teams.js';
import { scopesOf, type Scope } from './scopes.js';
import { nameOfBoard, planRecord, planTrimBoardIndex, planWins, type LeaderboardId } from './store/boards.js';
import { planTally } from './store/players.js';
import { planRating, readRating } from './store/ratings.js';
import { planRankingKey } from './store/resets.js';

type Change = { before: number; after: number } | null;

/** Too short to tell who it was, and long enough to tell a few opponents apart. */
const TAG_LENGTH = 3;

function periodsOf(scopes: readonly Scope[]): Counted {
  const later = scopes.filter(({ season }) => season > 1).map(({ name, season }) => [name, season] as const);
  const seasons = later.length > 0 ? Object.fromEntries(later) : undefined;
  return { appZone: scopes[0]!.zone, roomZone: scopes[1]?.zone, seasons };
}

async function planRatings(
  tx: Transaction,
  module: GameModule,
  game: Game,
  board: LeaderboardId,
  outcomes: Outcome[],
): Promise<Change[]> {
  const { players, options, result } = game;
  const name = nameOfBoard(board);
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
        rating: (await readRating(tx, name, player.id, game.finishedAt!)) ?? NEWCOMER,
        tag: digest(player.id).slice(0, TAG_LENGTH),
      };
    }),
  );
  const changes: Change[] = players.map(() => null);
  for (const { seat, playerId } of outcomes) {
    const own = rivals[seat]!;
    const others = game.teams
      ? rivalTeams(seat, rivals, game.teams)
      : rivals.filter((rival): rival is Rival => rival !== null && rival !== own);
    if (others.length === 0 || game.verdict) continue;
    const after = ratingAfter(own.rating, own.place, others);
    planRating(tx, board, playerId, { ...after, at: game.finishedAt! });
    changes[seat] = { before: own.rating.rating, after: after.rating };
  }
  return changes;
}

function planRecords(tx: Transaction, boards: BoardsOfGame, game: Game, outcome: Outcome): Promise<void>[] {
  return boards
    .records(outcome)
    .map(([board, value]) => planRecord(tx, board, outcome.playerId, { value, at: game.finishedAt! }));
}

/** Gives the boards that the win was over the day's limit for. */
async function planWin(tx: Transaction, game: Game, boards: BoardsOfGame, outcome: Outcome): Promise<MixedBoard[]> {
  const counters = await winCounters(tx, game, boards, outcome);
  const overLimit: MixedBoard[] = isUsedUp(counters.game) ? ['game', 'all'] : isUsedUp(counters.all) ? ['all'] : [];
  for (const board of ['game', 'all'] as const) if (!overLimit.includes(board)) planCount(tx, counters[board], 1);
  for (const board of boards.wins(outcome, overLimit)) planWins(tx, board, outcome.playerId, 1, game.finishedAt!);
  return overLimit;
}

/** A room's ban must not win anybody a game on the app's boards. */
async function isLostToRoomBan(tx: Transaction, { result, bannedSeats = [], players }: Game): Promise<boolean> {
  const ids = ['timeout', 'forfeit'].includes(result!.reason)
    ? bannedSeats.flatMap((seat) => players[seat]?.id ?? [])
    : [];
  return (await Promise.all(ids.map((id) => isBanned(tx, id, null)))).includes(false);
}

/** Notes in `counted` what it counts. Gives each seat's change of rating, or `null` if the game does not count here. */
async function planScope(
  tx: Transaction,
  module: GameModule,
  game: Game,
  scope: Scope,
  outcomes: Outcome[],
  counted: Counted,
): Promise<Change[] | null> {
  const pair = await pairCounter(tx, game, scope);
  if (isUsedUp(pair) || (scope.name === 'app' && (await isLostToRoomBan(tx, game)))) {
    counted.excluded = [...(counted.excluded ?? []), scope.name];
    return null;
  }
  planCount(tx, pair, 1);
  const boards = new BoardsOfGame(module, game, scope);
  planRankingKey(tx, game.type, boards.rating.rules);
  const winners = outcomes.filter(({ tally }) => tally === 'won');
  if (winners.length > 0) schedulePeriodEnds(tx, scope.room && game.setup.room, scope.zone);
  const [changes, limits] = await Promise.all([
    planRatings(tx, module, game, boards.rating, outcomes),
    Promise.all(winners.map(async (outcome) => [outcome.seat, await planWin(tx, game, boards, outcome)] as const)),
    ...outcomes.flatMap((outcome) => planRecords(tx, boards, game, outcome)),
  ]);
  counted[`${scope.name}Changes`] = changes.map((change) => change && change.after - change.before);
  const over = limits.filter(([, full]) => full.length > 0);
  if (over.length > 0) counted.overLimits = { ...counted.overLimits, [scope.name]: Object.fromEntries(over) };
  return changes;
}

/** Counts a game that has just ended, and gives it with its ratings and a note of what was counted. */
export async function planScoring(context: Context, tx: Transaction, module: GameModule, game: Game): Promise<Game> {
  const outcomes = outcomesOf(game, module);
  if (outcomes.length === 0) return game;
  const scopes = await scopesOf(context, tx, game);
  const counted = periodsOf(scopes);
  const [inApp] = await Promise.all(scopes.map((scope) => planScope(tx, module, game, scope, outcomes, counted)));
  for (const { playerId, tally } of outcomes) {
    if (tally && inApp) planTally(tx, playerId, game.type, tally, 1);
    planTrimBoardIndex(tx, playerId);
  }
  const ratings = game.players.map((_, seat) => {
    const change = inApp?.[seat];
    return change ? { before: Math.round(change.before), after: Math.round(change.after) } : null;
  });
  const scored = { ...game, counted, result: { ...game.result!, ratings } };
  if (inApp) for (const feature of context.features) await feature.gameCounted?.(context, tx, scored, 1);
  return scored;
}

/** A signed win counts on `fewest-moves` alone. */
export async function planClaim(
  context: Context,
  tx: Transaction,
  module: GameModule,
  game: Game,
  outcome: Outcome,
): Promise<Game> {
  const scopes = await scopesOf(context, tx, game);
  const planned = scopes.flatMap((scope) => {
    const boards = new BoardsOfGame(module, game, scope);
    planRankingKey(tx, game.type, boards.rating.rules);
    return planRecords(tx, boards, game, { ...outcome, score: null });
  });
  await Promise.all(planned);
  return { ...game, counted: periodsOf(scopes) };
}
