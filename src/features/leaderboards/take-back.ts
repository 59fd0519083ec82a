import type { VoidReach } from '../../core/feature.js';
import type { Game } from '../../core/play/game.js';
import type { Context } from '../../core/service/context.js';
import { readGame } from '../../core/store/games.js';
import { idOfEntry, readList } from '../../core/store/lists.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { GameModule } from '../../games/module.js';
import { BoardsOfGame } from './boards-of-game.js';
import { pairCounter, planCount, winCounters } from './daily-limits.js';
import { outcomeOf, outcomesOf, type Outcome } from './rules/outcomes.js';
import { countsIn, scopesOf, seasonOf, type Scope } from './scopes.js';
import {
  ALL_GAMES,
  nameOfBoard,
  planTakeBackRecord,
  planTakeBackWins,
  type LeaderboardId,
  type Mark,
} from './store/boards.js';
import { planTally } from './store/players.js';
import { planTakeBackRating } from './store/ratings.js';
import { countsSince } from './store/resets.js';

/** How many of a player's latest games are searched for their next best result. */
const GAMES_SEARCHED = 300;

/** A signed win earned a place on `fewest-moves`, and nothing else. */
function countedOutcomes(game: Game, module: GameModule): Outcome[] {
  if (!game.claimed || game.unrankedReason === 'voided') return outcomesOf(game, module);
  const winner = game.result!.winner!;
  return game.players[winner]!.id === undefined
    ? []
    : [{ ...outcomeOf(game, module, winner), tally: null, score: null }];
}

/** The player's other games that are still on this scope's boards. */
async function otherGames(tx: Transaction, game: Game, scope: Scope, playerId: string, since: number): Promise<Game[]> {
  const entries = await readList(tx.store, tx.keys.list({ playerId }, 'all'), undefined, GAMES_SEARCHED);
  const games = await Promise.all(entries.map((entry) => readGame(tx.store, idOfEntry(entry))));
  return games.filter(
    (other): other is Game =>
      other?.type === game.type &&
      other.id !== game.id &&
      (other.finishedAt ?? -1) >= since &&
      (scope.room === null || other.setup.ladder === scope.room) &&
      countsIn(other, scope),
  );
}

async function takeBackRecords(
  tx: Transaction,
  module: GameModule,
  game: Game,
  boards: BoardsOfGame,
  outcome: Outcome,
  sinceOn: (board: LeaderboardId) => number,
): Promise<void> {
  const { playerId } = outcome;
  const records = boards.records(outcome).filter(([board]) => game.finishedAt! >= sinceOn(board));
  const since = Math.min(...records.map(([board]) => sinceOn(board)));
  let others: Promise<[string, Mark][]> | undefined;
  const marksOf = (other: Game): [string, Mark][] =>
    countedOutcomes(other, module)
      .filter((each) => each.playerId === playerId)
      .flatMap((each) =>
        new BoardsOfGame(module, other, { ...boards.scope, season: seasonOf(other, boards.scope.name) }).records(each),
      )
      .map(([board, value]) => [nameOfBoard(board), { value, at: other.finishedAt! }]);

  await Promise.all(
    records.map(([board, value]) =>
      planTakeBackRecord(tx, board, playerId, { value, at: game.finishedAt! }, async () => {
        others ??= otherGames(tx, game, boards.scope, playerId, since).then((games) => games.flatMap(marksOf));
        return (await others).flatMap(([name, mark]) =>
          name === nameOfBoard(board) && mark.at >= sinceOn(board) ? mark : [],
        );
      }),
    ),
  );
}

/** What a removal or an emptied board has cleared since is not taken back a second time. */
async function takeBack(
  tx: Transaction,
  module: GameModule,
  game: Game,
  scope: Scope,
  outcome: Outcome,
): Promise<void> {
  const { playerId, seat } = outcome;
  const boards = new BoardsOfGame(module, game, scope);
  const overLimit = game.counted?.overLimits?.[scope.name]?.[seat] ?? [];
  const [{ onGame, onAll }, counters] = await Promise.all([
    countsSince(tx, game, scope, playerId),
    winCounters(tx, game, boards, outcome),
  ]);
  for (const board of ['game', 'all'] as const) if (!overLimit.includes(board)) planCount(tx, counters[board], -1);

  const sinceOn = ({ type, season }: LeaderboardId): number =>
    (type === ALL_GAMES ? onAll : onGame)[season ? 'inSeason' : 'otherwise'];
  const wins = boards.wins(outcome, overLimit).filter((board) => game.finishedAt! >= sinceOn(board));
  await Promise.all(wins.map((board) => planTakeBackWins(tx, board, playerId, 1)));

  const change = game.finishedAt! >= onGame.otherwise && game.counted?.[`${scope.name}Changes`]?.[seat];
  await Promise.all([
    takeBackRecords(tx, module, game, boards, outcome, sinceOn),
    typeof change === 'number' && planTakeBackRating(tx, boards.rating, playerId, change),
  ]);
}

/** Takes a voided game off the boards that the void reaches, and gives it with a note of that. */
export async function planTakeBack(context: Context, tx: Transaction, game: Game, reach: VoidReach): Promise<Game> {
  const module = context.catalog.get(game.type);
  const outcomes = countedOutcomes(game, module);
  const { counted } = game;
  if (!counted || outcomes.length === 0) return game;
  const scopes = (await scopesOf(context, tx, game)).filter(
    (scope) => countsIn(game, scope) && (reach === 'everywhere' || scope.name === 'room'),
  );
  for (const scope of scopes) {
    planCount(tx, await pairCounter(tx, game, scope), -1);
    if (scope.name === 'app' && !game.claimed)
      for (const feature of context.features) await feature.gameCounted?.(context, tx, game, -1);
    for (const { playerId, tally } of outcomes)
      if (tally && scope.name === 'app') planTally(tx, playerId, game.type, tally, -1);
    await Promise.all(outcomes.map((outcome) => takeBack(tx, module, game, scope, outcome)));
  }
  return {
    ...game,
    counted: { ...counted, excluded: [...(counted.excluded ?? []), ...scopes.map(({ name }) => name)] },
  };
}
