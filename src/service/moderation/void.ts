import type { GameModule } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { revised, unchanged } from '../../play/advance.js';
import { type Earning, earningOf, earningsOf } from '../../play/earnings.js';
import type { Game, Step } from '../../play/game.js';
import { planDailyUnrank } from '../../store/dailies.js';
import {
  nameOf,
  planRating,
  planTakeBackRecord,
  planTakeBackWin,
  planUnrank,
  readRating,
} from '../../store/leaderboards.js';
import { planTally } from '../../store/players.js';
import { countsSince } from '../../store/seasons.js';
import type { Transaction } from '../../store/transaction.js';
import type { Context } from '../context.js';
import { throughFeatures } from '../feature.js';
import { BoardsOfGame, type Scope, scopesOf } from '../leaderboards/boards-of-game.js';
import { planPairCount } from '../leaderboards/pair-limit.js';

async function takeBackRating(tx: Transaction, boards: BoardsOfGame, playerId: string, change: number): Promise<void> {
  const held = await readRating(tx, nameOf(boards.rating), playerId);
  if (!held) return;
  if (held.games <= 1) planUnrank(tx, nameOf(boards.rating), playerId);
  else
    planRating(tx, boards.rating, playerId, { ...held, rating: held.rating - change, games: held.games - 1 }, tx.now());
}

/** What a new season or a removal has cleared since is not taken back a second time. */
async function takeBack(
  tx: Transaction,
  module: GameModule,
  game: Game,
  scope: Scope,
  earning: Earning,
): Promise<void> {
  const { playerId, seat } = earning;
  const boards = new BoardsOfGame(module, game, scope);
  const stillCounts = async (type: string): Promise<boolean> =>
    game.finishedAt! >= (await countsSince(tx, type, scope.room, playerId));
  const inAllGames = boards.winsInAllGames(earning);
  if (inAllGames[0] && (await stillCounts(inAllGames[0].type)))
    await Promise.all(inAllGames.map((board) => planTakeBackWin(tx, board, playerId)));
  if (!(await stillCounts(game.type))) return;
  const change = game.counted?.[scope.changes]?.[seat];
  await Promise.all([
    ...boards.wins(earning).map((board) => planTakeBackWin(tx, board, playerId)),
    ...boards.records(earning).map(([board]) => planTakeBackRecord(tx, board, playerId, game.finishedAt!)),
    typeof change === 'number' && takeBackRating(tx, boards, playerId, change),
  ]);
}

/** A signed win earned a place on `fewest-moves`, and nothing else. */
function earningsToTakeBack(game: Game, module: GameModule): Earning[] {
  const winner = game.result!.winner;
  if (!game.claimed || game.players[winner!]!.id === undefined) return earningsOf(game, module);
  return [{ ...earningOf(game, module, winner!), tally: null, score: null }];
}

export async function voidGame(context: Context, tx: Transaction, game: Game): Promise<Step> {
  if (game.status !== 'finished')
    throw new Refusal('game-not-over', 'Only a finished game can be voided. Abort this one instead.');
  if (game.unrankedReason === 'voided') return unchanged(game);
  const module = context.catalog.get(game.type);
  const earnings = earningsToTakeBack(game, module);
  for (const { playerId, tally } of earnings) if (tally) planTally(tx, playerId, game.type, tally, -1);
  // Before periods had a zone, they turned in UTC.
  const scopes = scopesOf(game, game.counted ?? { appZone: 'UTC' });
  await Promise.all([
    ...scopes.flatMap((scope) => earnings.map((earning) => takeBack(tx, module, game, scope, earning))),
    earnings.length > 0 && planPairCount(context, tx, game, -1),
    game.setup.daily && planDailyUnrank(tx, game),
  ]);
  await throughFeatures(context, game, (feature, each) => feature.gameVoided?.(context, tx, each, 'everywhere'));
  const result = { ...game.result!, ratings: game.players.map(() => null) };
  return {
    game: revised(game, { unrankedReason: 'voided', result, counted: undefined }),
    events: [{ type: 'game.voided' }],
  };
}
