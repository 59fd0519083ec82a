import type { GameModule } from '../../games/module.js';
import { streakAfter } from '../../play/daily.js';
import { type Game, seatedPeople, tableOf } from '../../play/game.js';
import { type DailyResult, planDay, planDailyRank, readDay } from '../../store/dailies.js';
import { planTrimBoardIndex } from '../../store/leaderboards.js';
import { planStreak, readStreak } from '../../store/players.js';
import type { Transaction } from '../../store/transaction.js';

/** Puts a finished daily game on the day's leaderboards and into its player's streak. */
export async function planDailyResult(tx: Transaction, module: GameModule, game: Game): Promise<void> {
  const { date, rules } = game.setup.daily!;
  const seat = seatedPeople(game)[0]!;
  const playerId = game.players[seat]!.id;
  if (playerId === undefined) return;
  const value = module.daily!.value(tableOf(game), seat);
  const [day, streak] = await Promise.all([readDay(tx, playerId, date), readStreak(tx, playerId, game.type)]);
  planStreak(tx, playerId, game.type, streakAfter(streak, date, value !== null));
  if (value === null) return;
  const result: DailyResult = { type: game.type, rules, date, best: module.daily!.best, value, at: game.finishedAt! };
  for (const room of [null, ...day.rooms]) planDailyRank(tx, result, room, playerId);
  planTrimBoardIndex(tx, playerId);
  planDay(tx, playerId, date, { ...day, results: [...day.results, result] });
}
